/** Speedborgo's table. It joins the parts, and answers the shell. */

import { html } from "../lobby/dom.js";
import { update } from "../lobby/frame/controls.js";
import { gettext, pgettext } from "../lobby/i18n.js";
import { icon } from "../lobby/icons.js";
import { Board } from "./board/board.js";
import { Inspector } from "./panels/inspector.js";
import { endPicture } from "./panels/keepsake.js";
import { illustrate } from "./panels/log.js";
import { pileSheet } from "./panels/pile.js";
import { endDetails, seatStats } from "./panels/scores.js";
import { Position } from "./position.js";
import { Show } from "./show.js";
import { watchInput } from "./turn/input.js";
import { Turn } from "./turn/turn.js";
import { describe, describeLoss, describeTimeout } from "./words/log.js";
import { tour } from "./words/tour.js";

/**
 * @typedef {import("./position.js").View} View
 * @typedef {import("../lobby/contract.js").Shell} Shell
 */

/** The switch for held fields, dead cells and the final score as it stands. @param {Shell} shell */
function addAidsSwitch(shell) {
  const apply = (/** @type {boolean} */ on) => {
    document.body.classList.toggle("bg-unaided", !on);
    tool.ariaPressed = `${on}`;
  };
  const tool = shell.addTool({
    id: "aids",
    label: gettext("Aids: fields, dead cells, final score"),
    icon: icon("eye"),
    pressed: true,
    onPress() {
      const on = tool.ariaPressed !== "true";
      shell.prefs.set("borgo.aids", on);
      apply(on);
    },
  });
  apply(shell.prefs.get("borgo.aids", true));
  return tool;
}

/**
 * @param {HTMLElement} stage
 * @param {Shell} shell
 * @returns {import("../lobby/contract.js").GameTable<View>}
 */
export function mount(stage, shell) {
  const board = new Board(shell);
  const turn = new Turn(board, shell);
  const inspector = new Inspector(turn);
  const tilesLeft = html("span", { class: "bg-left" });
  const sheet = html("div", {
    class: "bg-pile",
    tabindex: 0,
    role: "group",
    "aria-label": gettext("Kinds of tile"),
  });
  /** @type {Position | null} */
  let position = null;
  let animated = false;

  watchInput(turn);
  stage.append(html("div", { class: "bg-table" }, board.element, turn.dock.element));
  const pile = pgettext("borgo", "Pile");
  shell.addTool({
    id: "pile",
    label: pile,
    icon: html("span", { class: "bg-pile-icon" }, icon("stack"), tilesLeft),
    onPress() {
      if (!position) return;
      sheet.replaceChildren(...pileSheet(position.view));
      shell.dialog(pile, sheet);
    },
  });
  const aidsSwitch = addAidsSwitch(shell);

  return {
    render(view, context) {
      if (animated || !position?.shows(view)) {
        position = new Position(view);
        board.show(position);
        aidsSwitch.hidden = !position.hasAids;
        update(tilesLeft, [`${view.left}`]);
        if (sheet.isConnected) sheet.replaceChildren(...pileSheet(view));
      }
      animated = false;
      turn.show(position, context);
      inspector.show(position, context.names);
    },

    async animate(row, view, context) {
      if (!position) return;
      const show = new Show(turn, position.view, new Position(view), context);
      turn.clear();
      inspector.show(null, context.names);
      await show.play(row.events);
      animated = true;
    },

    reset() {
      position = null;
    },

    showAdvice: (advice) => turn.showAdvice(advice),
    describe,
    illustrate: (event) => illustrate(board, event),
    describeTimeout,
    describeLoss,
    seatStats,
    endDetails,
    endPicture,
    showAll: () => board.showAll(),
    choosable: ".bg-frame, .bg-spot, .bg-trial:not([hidden]) .bg-face",
    tour: () => tour(Boolean(position?.view.farmers)),
  };
}
