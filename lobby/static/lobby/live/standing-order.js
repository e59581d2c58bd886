/** The dialog in which a player leaves a standing order for side decisions. */

import { html } from "../dom.js";
import { dialog } from "../frame/dialog.js";
import { toast } from "../frame/notices.js";
import { format, gettext } from "../i18n.js";

/** @typedef {{name: string, label: string, help: string}} Order */

/** @param {import("./session.js").Session} session */
export async function chooseOrder(session) {
  /** @type {{order: string, offered: Order[]} | null} */
  const choices = await session.act("orders");
  if (!choices) return;

  /** @param {Order} order */
  async function leave({ name, label }) {
    close();
    if (await session.act("order", { order: name })) {
      toast(format(gettext("Your standing order: %(order)s"), { order: label }));
    }
  }
  /** @param {Order} order */
  const option = (order) =>
    html(
      "button",
      {
        type: "button",
        class: "sh-order",
        "data-order": order.name,
        "aria-pressed": `${order.name === choices.order}`,
        onclick: () => leave(order),
      },
      html("b", {}, order.label),
      html("span", { class: "muted" }, order.help),
    );
  const note = gettext(
    "It holds at this table until you change it. The log shows each move that it makes.",
  );
  const content = [choices.offered.map(option), html("p", { class: "help" }, note)];
  const { close } = dialog(gettext("Standing order"), html("div", { class: "stack" }, ...content));
}
