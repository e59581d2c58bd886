/** Waiting for a quick game. The socket tells the table that we are here, and us when it starts. */

import { Socket } from "../lobby/live/socket.js";
import { PushedParts } from "./pushed.js";

const { dataset } = /** @type {HTMLElement} */ (document.getElementById("quick"));
const computers = /** @type {HTMLElement} */ (document.getElementById("computers"));
const seekAgain = /** @type {HTMLFormElement} */ (document.getElementById("seek-again"));

let seated = Number(dataset.seated);
let isLeaving = false;

// The socket may hear what a button has done before its form is answered.
addEventListener("submit", () => {
  isLeaving = true;
});

/** This page's address leads on: to the game, or back to the hall if the search has ended. */
function moveOn() {
  if (!isLeaving) location.replace(location.pathname);
  isLeaving = true;
}

/** @param {import("../lobby/messages.js").Table} table */
function follow({ status, seats }) {
  const hasSeat = seats.some(({ user }) => user === Number(dataset.user));
  if (status !== "waiting" || !hasSeat) moveOn();
  // The other did not come. Meanwhile a third person may have begun to wait at another table.
  else if (seats.length < seated && !isLeaving) seekAgain.requestSubmit();
  seated = seats.length;
}

const parts = new PushedParts((message) => socket.send(message));
/** @type {Socket} */
const socket = new Socket(`/ws/tables/${dataset.table}/`, {
  onMessage(message) {
    if (message.t === "hello" || message.t === "beat") socket.send({ t: "sync", after: 0 });
    if (message.t === "table") follow(message.table);
    parts.hear(message);
  },
  onDrop(finalCode) {
    parts.drop();
    if (finalCode) location.replace(`/tables/${dataset.table}/`);
  },
});
socket.connect();

setTimeout(() => computers.removeAttribute("hidden"), Number(dataset.offerIn));
