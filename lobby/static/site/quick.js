/** Waiting for a quick game. The socket tells the table that we are here, and us when it starts. */

import { Socket } from "../lobby/live/socket.js";

const { dataset } = /** @type {HTMLElement} */ (document.getElementById("quick"));
const computers = /** @type {HTMLElement} */ (document.getElementById("computers"));
const goToTable = () => location.replace(`${dataset.next}`);

const socket = new Socket(`/ws/tables/${dataset.table}/`, {
  onMessage(message) {
    if (message.t === "hello" || message.t === "beat") socket.send({ t: "sync", after: 0 });
    if (message.t === "table" && message.table.status !== "waiting") goToTable();
  },
  onDrop: (finalCode) => finalCode && goToTable(),
});
socket.connect();

setTimeout(() => computers.removeAttribute("hidden"), Number(dataset.offerIn));
