/** The replay's slider, buttons and keys, and the address that names the move. */

import { html } from "../dom.js";
import { announce } from "../frame/announce.js";
import { button, update } from "../frame/controls.js";
import { byId } from "../frame/page.js";
import { gettext } from "../i18n.js";
import { icon } from "../icons.js";

const ADDRESS_DELAY_MS = 150; // browsers limit how often a page may change its address

/** @param {number} position */
export function linkTo(position) {
  const url = new URL(location.href);
  url.searchParams.set("move", `${position}`);
  return url.href;
}

export function linkedMove() {
  return Number.parseInt(new URLSearchParams(location.search).get("move") ?? "", 10) || 0;
}

/** @param {KeyboardEvent} event */
function isForUs({ key, target, altKey, ctrlKey, metaKey, defaultPrevented }) {
  if (altKey || ctrlKey || metaKey || defaultPrevented) return false;
  const takers = key === " " ? "dialog, button, summary, [role=button]" : "dialog, input";
  return !(target instanceof Element && target.closest(takers));
}

/** @param {import("./player.js").Player} player */
export function addTransport(player) {
  /** @type {Record<string, () => unknown>} */
  const keys = {
    Home: () => player.seek(0),
    ArrowLeft: () => player.seek(player.position - 1),
    ArrowRight: () => player.seek(player.position + 1, { animate: true }),
    End: () => player.seek(player.last),
    " ": () => player.togglePlay(),
  };
  /** @type {(name: import("../icons.js").IconName, label: string, go: () => unknown) => HTMLElement} */
  const control = (name, label, go) =>
    button({ id: name, label, icon: name, bare: true, run: () => void go() });
  const play = control("play", gettext("Play the game back"), () => player.togglePlay());
  const slider = html("input", {
    id: "slider",
    type: "range",
    min: 0,
    max: player.last,
    "aria-label": gettext("Position in the game"),
    oninput: () => player.seek(slider.valueAsNumber),
  });
  const counter = html("span", { id: "counter", "aria-hidden": "true" });
  const buttons = html(
    "div",
    { class: "sh-transport-buttons" },
    control("first", gettext("To the start"), keys.Home),
    control("left", gettext("One step back"), keys.ArrowLeft),
    play,
    control("right", gettext("One step on"), keys.ArrowRight),
    control("last", gettext("To the end"), keys.End),
  );
  byId("transport").append(buttons, slider, counter);

  document.addEventListener("keydown", (event) => {
    if (player.isLent || !keys[event.key] || !isForUs(event)) return;
    event.preventDefault();
    keys[event.key]();
  });

  let timer = 0;
  player.addEventListener("change", () => {
    const { position, reviewing, playing } = player;
    const text = player.labels.counter(position, reviewing);
    slider.value = `${position}`;
    slider.ariaValueText = text;
    counter.textContent = text;
    play.ariaPressed = `${playing}`;
    update(play, [icon(playing ? "pause" : "play")]);
    byId("table").dataset.move = `${position}`;
    clearTimeout(timer);
    timer = setTimeout(() => {
      history.replaceState(null, "", linkTo(position));
      if (!playing && document.activeElement !== slider) announce(text);
    }, ADDRESS_DELAY_MS);
  });
}
