/** The jam risk, as a dial. */

import { html, svg } from "../../lobby/dom.js";
import { gettext } from "../../lobby/i18n.js";
import { nextRisk, percent, riskSentences } from "../words/terms.js";

const ARC = "M8 50a42 42 0 0 1 84 0";
const WORRYING = 0.15;
const ALARMING = 0.3;
const FULL_SCALE = 0.5; // a higher risk is rare, and should look as bad as it gets

export class Gauge {
  #number = html("b");

  element = html(
    "div",
    { class: "o-gauge", role: "meter", "aria-label": gettext("Jam risk"), "aria-valuemax": 1 },
    svg(
      "svg",
      { viewBox: "0 0 100 56", "aria-hidden": "true" },
      svg("path", { class: "o-gauge-track", d: ARC }),
      svg("path", { class: "o-gauge-level", d: ARC, pathLength: 1 }),
      svg("path", { class: "o-gauge-ticks", d: ARC, pathLength: 10 }),
      svg("path", { class: "o-gauge-needle", d: "M18 50L1 46v8z" }),
    ),
    this.#number,
    html("span", {}, gettext("Jam risk")),
  );

  /** @param {import("../types.js").View} view */
  show(view) {
    const risk = nextRisk(view);
    const share = risk?.jam ? risk.jam / risk.of : 0;
    const level = share >= ALARMING ? "high" : share >= WORRYING ? "middle" : "low";
    this.element.dataset.level = risk ? level : "off";
    this.element.style.setProperty("--share", `${Math.min(1, share / FULL_SCALE)}`);
    this.element.ariaValueNow = `${share}`;
    this.element.ariaValueText = riskSentences(view).join(" ");
    this.#number.textContent = risk ? percent(risk) : "–";
  }
}
