/** Playing on from a position at a practice table, against a level of the player's choice. */

import { html } from "../dom.js";
import { button } from "../frame/controls.js";
import { dialog } from "../frame/dialog.js";
import { shareForNextDeal } from "../frame/offer.js";
import { page, request } from "../frame/page.js";
import { gettext, pgettext } from "../i18n.js";

/**
 * @typedef {{level: string, seat: number, share: string, ticket: string}} Choice
 * @typedef {{names: string[], chosen: number}} Seats those that the player may take
 */

/** @type {(name: string, legend: string, options: [string, string][], chosen: string) => HTMLElement} */
function oneOf(name, legend, options, chosen) {
  const labels = options.map(([value, label]) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name, value, checked: value === chosen }),
      label,
    ),
  );
  const switcher = html("div", { class: "switcher" }, labels);
  return html("fieldset", { class: "field" }, html("legend", {}, legend), switcher);
}

/**
 * Asks how, and goes to the table whose address `open` gives. With no rival it asks for no level.
 * @param {(choice: Choice) => Promise<string>} open
 * @param {Seats} [seats]
 */
export function offerToPlayOn(open, seats) {
  const { levels, level, size } = page.playOn;
  const hasRivals = (seats?.names.length ?? size) > 1;
  const sentence = html("p", { class: "help", "aria-live": "polite", hidden: !hasRivals });
  const fault = html("p", { class: "notice error", role: "alert", hidden: true });
  const chosen = (/** @type {string} */ name) => new FormData(form).get(name)?.toString();
  const describe = () => {
    sentence.textContent = levels.find(({ name }) => name === chosen("level"))?.sentence ?? "";
  };
  async function start() {
    try {
      const deal = await shareForNextDeal("practice");
      const seat = Number(chosen("seat") ?? 0);
      location.assign(await open({ level: chosen("level") ?? level, seat, ...deal }));
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
      fault.hidden = false;
    }
  }
  const label = gettext("Start the game");
  const go = button({ id: "start", label, icon: "play", look: "primary", run: start });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    go.click();
  }
  const form = html(
    "form",
    { class: "stack", style: { gap: "0.6rem" }, onchange: describe, onsubmit: submit },
    html(
      "p",
      { class: "muted" },
      gettext("A practice game from this position. It counts for nothing."),
    ),
    hasRivals &&
      seats &&
      oneOf(
        "seat",
        pgettext("play on", "You play"),
        seats.names.map((name, seat) => [`${seat}`, name]),
        `${seats.chosen}`,
      ),
    hasRivals &&
      oneOf(
        "level",
        pgettext("play on", "Computer"),
        levels.map(({ name, label }) => [name, label]),
        level,
      ),
    sentence,
    fault,
    go,
  );
  describe();
  dialog(gettext("Play on from here"), form);
  go.focus();
}

/** On the replay page. @param {number} position the number of moves that are kept */
export function playOn(position) {
  offerToPlayOn(async ({ level, share, ticket }) => {
    const form = { number: `${position + 1}`, level, share, ticket };
    return (await (await request(page.urls.play_on, form)).json()).url;
  });
}
