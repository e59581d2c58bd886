/** Speedborgo's pictures and words for the analysis board. */

import { html } from "../lobby/dom.js";
import { tileImage } from "./board/sprites.js";
import { adviceWords } from "./words/advice.js";
import { cellName, typeName } from "./words/terms.js";
import { tileWords } from "./words/tiles.js";

/** @typedef {import("../lobby/contract.js").AnalysisWords} Words */

/** @type {(kind: string, rot: number) => HTMLElement} */
const tile = (kind, rot) => tileImage(kind, rot, tileWords(kind, rot));

/** @type {Words["drawable"]} */
export const drawable = (kind) => ({ name: tileWords(kind, 0), picture: tileImage(kind, 0) });

/** @type {Words["describeStep"]} */
export function describeStep({ events }, draws) {
  const laid = events.find(({ type }) => type === "laid");
  const where = laid && cellName({ x: laid.x, y: laid.y });
  const figure = laid?.on ? html("b", {}, ` · ${typeName(laid.on)}`) : "";
  return [
    ...(laid ? [tile(laid.kind, laid.rot)] : []),
    html("span", {}, where, figure),
    ...(draws.length ? ["→", ...draws.map((kind) => tile(kind, 0))] : []),
  ];
}

/** @type {Words["describeAdvice"]} */
export const describeAdvice = ({ move, detail }, names) =>
  `${cellName({ x: move.x, y: move.y })} – ${adviceWords(detail, names)}`;
