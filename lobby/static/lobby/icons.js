/** Line icons for the shell and the games, in a box of 24 by 24. */

import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z";
const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";

const PATHS = {
  back: "M19 12H5M11 6l-6 6l6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  list: "M9 7h11M9 12h11M9 17h7M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  up: "M6 15l6-6l6 6",
  down: "M6 9l6 6l6-6",
  left: "M15 6l-6 6l6 6",
  right: "M9 6l6 6l-6 6",
  first: "M17 6l-6 6l6 6M7 6v12",
  last: "M7 6l6 6l-6 6M17 6v12",
  play: "M8 5l11 7l-11 7z",
  pause: "M9 5v14M15 5v14",
  undo: "M8.5 5L4 9.5L8.5 14M4 9.5h11a4.7 4.7 0 0 1 0 9.5h-4",
  turnLeft: "M4.5 4.5v5h5M4.7 9.3a7.8 7.8 0 1 1 .5 6.5",
  turnRight: "M19.5 4.5v5h-5M19.3 9.3a7.8 7.8 0 1 0-.5 6.5",
  target: "M12 5a7 7 0 1 0 0 14a7 7 0 0 0 0-14zM12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01",
  bulb: "M9.2 17c0-3-3.2-3.5-3.2-8a6 6 0 0 1 12 0c0 4.5-3.2 5-3.2 8zM10 20.5h4",
  stack: "M12 3.5l8.5 4.5L12 12.5L3.5 8zM3.5 12.2l8.5 4.5l8.5-4.5M3.5 16.4L12 21l8.5-4.6",
  turbo: "M5.5 6l6 6l-6 6M13 6l6 6l-6 6",
  sound: `${SPEAKER}M15.5 9.2a4 4 0 0 1 0 5.6M18.3 6.5a8 8 0 0 1 0 11`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  bell: "M4.5 17c1.2-1.4 1.7-3 1.7-7a5.8 5.8 0 0 1 11.6 0c0 4 .5 5.6 1.7 7zM10 20.2a2.5 2.5 0 0 0 4 0",
  book: "M12 7c-2-2-5.5-2.3-8.5-1.7v13c3-.6 6.5-.3 8.5 1.7c2-2 5.5-2.3 8.5-1.7v-13C17.5 4.7 14 5 12 7v13",
  leave: "M11 4H5v16h6M10 12h10.5M16.5 8l4 4l-4 4",
  chat: "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6L7.5 20v-3.5H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5z",
  clock: `${RING}M12 7v5l3.5 2`,
  info: `${RING}M12 11v5.5M12 7.7h.01`,
  warning: "M12 4l9.5 16h-19zM12 10.5v4M12 17.2h.01",
  computer:
    "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  link: "M9.5 14.5l5-5M10.5 7l2-2a4.5 4.5 0 0 1 6.5 6.5l-2 2M13.5 17l-2 2A4.5 4.5 0 0 1 5 12.5l2-2",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  picture: "M3.5 5h17v14h-17zM3.5 16l5-5l4 4l2.5-2.5l5.5 5M16 9h.01",
  flag: "M6 21V4h12l-3 4.5l3 4.5H6",
  eye: "M2.5 12C7 4 17 4 21.5 12C17 20 7 20 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5z",
  crown: "M5 18L3.5 7.5l5 4L12 5l3.5 6.5l5-4L19 18z",
  coin: `${RING}M8.5 9h7M12 9v7.5`,
  motion: "M15.5 7a5 5 0 1 0 0 10a5 5 0 0 0 0-10zM4 8h4M2 12h5M4 16h4",
  send: "M4 12L20 4l-5 16l-3.5-6.5zM11.5 13.5L20 4",
  shield: "M12 3l7.5 3v5.5c0 4.5-3 7.7-7.5 9.5c-4.5-1.8-7.5-5-7.5-9.5V6zM8.7 12l2.4 2.4l4.3-4.6",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  offline: "M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18h.01M4.5 3.5l15 17",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "sh-icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
