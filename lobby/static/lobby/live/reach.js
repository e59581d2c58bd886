/** Whether it is worth opening a socket. */

const PATIENCE_MS = 2500;
const FROM_A_PROXY = [502, 503, 504];

/**
 * Firefox waits longer after each socket that fails, up to a minute, whatever the page asks. It
 * holds no failed request against us, so that is what asks whether the server is back.
 * @returns {Promise<boolean>} false if a socket would certainly fail
 */
export async function serverAnswers() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    // A static file, since the server answers that without the database.
    const { status } = await fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal });
    return !FROM_A_PROXY.includes(status);
  } catch {
    // Silence may be that of an old connection, which the browser has kept for requests.
    return signal.aborted;
  }
}
