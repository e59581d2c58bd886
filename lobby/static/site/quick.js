/** Waiting for a quick game. The socket tells the table that we are here, and us when it starts. */

import { Socket } from "../lobby/live/socket.js";

const { dataset } = /** @type {HTMLElement} */ (document.getElementById("quick"));
const computers = /** @type {HTMLElement} */ (document.getElementById("computers"));

/** @param {string} [path] */
const goTo = (path) => location.replace(`${path}`);

const socket = new Socket(`/ws/tables/${dataset.table}/`, {
  onMessage(message) {
    if (message.t === "hello" || message.t === "beat") socket.send({ t: "sync", after: 0 });
    if (message.t !== "table" || message.table.status === "waiting") return;
    // The socket may hear of "Stop looking" before its form is answered.
    goTo(message.table.status === "aborted" ? dataset.hall : dataset.next);
  },
  onDrop: (finalCode) => finalCode && goTo(dataset.next),
});
socket.connect();

setTimeout(() => computers.removeAttribute("hidden"), Number(dataset.offerIn));
