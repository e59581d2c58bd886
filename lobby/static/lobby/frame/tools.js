/** The tools in the top bar, and the menu that holds those with no room there. */

import { html } from "../dom.js";
import { gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { watchAwaitingTables } from "./awaiting.js";
import { addBell } from "./bell.js";
import { dialog } from "./dialog.js";
import { menu } from "./menu.js";
import { complain } from "./notices.js";
import { byId, fragment, page } from "./page.js";
import { isMuted, prefs, reducedMotion } from "./prefs.js";

/** @typedef {Parameters<import("../contract.js").Shell["addTool"]>[0]} Tool */

const GAME_TOOLS_IN_BAR = 2;

const wide = matchMedia("(min-width: 1200px)");

/** @param {Tool} tool */
function build({ id, label, icon: picture, onPress, pressed }) {
  return html(
    "button",
    {
      type: "button",
      class: "sh-tool",
      "data-tool": id,
      title: label,
      "aria-pressed": pressed === undefined ? null : `${pressed}`,
      onclick: () => onPress(),
    },
    picture,
    html("span", { class: "sh-tool-label" }, label),
  );
}

/** @type {(tool: Tool, place: "bar" | "menu" | "where-there-is-room") => HTMLButtonElement} */
export function addTool(tool, place) {
  const element = build(tool);
  const put = () => {
    if (place === "menu") menu.append(element);
    else if (place === "bar" || wide.matches) byId("tools").append(element);
    else menu.prepend(element);
  };
  put();
  if (place === "where-there-is-room") wide.addEventListener("change", put);
  return element;
}

/** @param {Tool} tool */
export function addGameTool(tool) {
  const bar = byId("game-tools");
  if (bar.childElementCount >= GAME_TOOLS_IN_BAR) return addTool(tool, "menu");
  return bar.appendChild(build(tool));
}

/**
 * A tool that switches a remembered preference.
 * @param {Omit<Tool, "onPress"> & {pressed: boolean, pref: string}} tool
 * @param {Parameters<typeof addTool>[1]} place
 * @param {(on: boolean, element: HTMLElement) => void} apply called now, and at every change
 */
export function addSwitch(tool, place, apply) {
  const element = addTool({ ...tool, onPress: flip }, place);
  function flip() {
    const on = element.ariaPressed !== "true";
    element.ariaPressed = `${on}`;
    prefs.set(tool.pref, on);
    apply(on, element);
  }
  apply(tool.pressed, element);
  return element;
}

let loadingRules = false;

export async function showRules() {
  if (loadingRules) return;
  loadingRules = true;
  const rules = await fragment(page.urls.rules).catch(complain);
  loadingRules = false;
  if (rules) dialog(gettext("Rules"), rules).element.classList.add("is-wide");
}

export function addCommonTools() {
  if (page.user !== null) {
    watchAwaitingTables();
    addBell();
  }
  addSwitch(
    { id: "mute", label: gettext("Mute"), icon: icon("sound"), pressed: isMuted(), pref: "mute" },
    "where-there-is-room",
    (on, element) => element.firstChild?.replaceWith(icon(on ? "mute" : "sound")),
  );
  addTool(
    { id: "rules", label: gettext("Rules"), icon: icon("book"), onPress: showRules },
    "where-there-is-room",
  );
  addSwitch(
    {
      id: "motion",
      label: gettext("Reduce motion"),
      icon: icon("motion"),
      pressed: reducedMotion(),
      pref: "reducedMotion",
    },
    "menu",
    (on) => {
      document.body.dataset.motion = on ? "reduced" : "full";
    },
  );
}
