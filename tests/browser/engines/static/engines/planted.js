/** Fails in both ways as a page loads. */

Promise.reject(new Error("planted rejection"));
throw new Error("planted error");
