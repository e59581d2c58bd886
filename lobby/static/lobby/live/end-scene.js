/** What stands beside the end board: the table itself or the game's scene, and its picture. */

import { html } from "../dom.js";
import { button } from "../frame/controls.js";
import { keepsake } from "./keepsake.js";
import { inOrder } from "./standings.js";

/**
 * @param {import("./session.js").Live} session
 * @param {import("../messages.js").Result} result
 * @param {boolean} isSealed
 * @returns {{element: HTMLElement, hidesStage: boolean}}
 */
export function endScene(session, result, isSealed) {
  const { stage, table } = session;
  const element = html("div", { class: "sh-scene" });
  try {
    const [winner] = inOrder(table, result);
    const scene = stage?.game.endScene?.(table.view, winner, session.context());
    if (scene) element.append(scene);
  } catch (error) {
    // The result and the way on must stand without it.
    reportError(error);
  }
  const hidesStage = element.hasChildNodes();
  const picture = keepsake(session, result, isSealed);
  if (picture) element.append(button(picture));
  return { element, hidesStage };
}
