/** The socket of a page that has no table's. */

import { Socket } from "../lobby/live/socket.js";
import { PushedParts } from "./pushed.js";

const parts = new PushedParts((message) => socket.send(message));
/** @type {Socket} */
const socket = new Socket("/ws/pages/", {
  onMessage: (message) => parts.hear(message),
  onDrop: () => parts.drop(),
});
socket.connect();
