/** The palette, and the few strokes of SVG that all the art is made of. */

import { round } from "./geometry.js";

export const COLOUR = {
  wheat: "#e6cb76",
  wheatLight: "#efd98e",
  furrow: "#d6b45a",
  sage: "#aebb6e",
  sageLight: "#c3c77a",
  sageDark: "#93a65c",
  soil: "#c9a566",
  vine: "#5c8a3c",
  vineLight: "#86ad4f",
  olive: "#6f8c62",
  oliveLight: "#a0b78c",
  cypress: "#2c5238",
  cypressLight: "#457247",
  poppy: "#d9482f",
  gravel: "#fbf5e4",
  gravelRim: "#a8905f",
  paving: "#b9825a",
  piazza: "#f1e0b8",
  wall: "#f2dfae",
  wallFace: "#c49b5e",
  wallLine: "#8a6238",
  plaster: "#fbefd3",
  ochre: "#f2c56b",
  wine: "#8c1f3f",
  water: "#6fb7cf",
  ink: "#4a2f22",
};

/** A tile's edge: lit at the top and left, and shaded at the bottom and right. */
export const SEAM = { light: "rgb(255 250 230 / 45%)", dark: "rgb(50 25 5 / 36%)" };

/** Terracotta in sun, half light and shade. */
export const ROOFS = [
  ["#ec8f58", "#d66a3b", "#b04d2a"],
  ["#e27a4c", "#c5552f", "#9e3f25"],
  ["#f1a468", "#e07f45", "#bb5e30"],
];

/** @type {(path: string, colour: string, more?: string) => string} */
export const fill = (path, colour, more = "") => `<path d="${path}" fill="${colour}"${more}/>`;

/** @type {(path: string, colour: string, width: number, more?: string) => string} */
export const stroke = (path, colour, width, more = "") =>
  `<path d="${path}" stroke="${colour}" stroke-width="${width}"${more}/>`;

/** @type {(path: string, colour: string, width?: number) => string} */
export const inked = (path, colour, width = 0.9) =>
  stroke(path, COLOUR.ink, width, ` fill="${colour}"`);

/** @type {(opacity: number) => string} */
export const faint = (opacity) => ` opacity="${opacity}"`;

/** @type {(pattern: string) => string} */
export const dotted = (pattern) => ` stroke-dasharray="${pattern}"`;

export const BLUNT = ' stroke-linecap="butt"';

/** The sun stands top left, however a tile is turned. @type {(path: string) => string} */
export const shadow = (path) => fill(path, "#3d2a14", faint(0.26));

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${round(x - rx)} ${round(y)}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** @type {(x: number, y: number, scale?: number, tilt?: number) => string} */
export const placed = (x, y, scale = 1, tilt = 0) =>
  `translate(${round(x)} ${round(y)})${scale === 1 ? "" : `scale(${scale})`}${tilt ? `rotate(${Math.round(tilt)})` : ""}`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/**
 * A reference to one of the props, which `picture` defines once.
 * @type {(name: string, x: number, y: number, scale?: number, tilt?: number) => string}
 */
export const prop = (name, x, y, scale, tilt) =>
  `<use href="#${name}" transform="${placed(x, y, scale, tilt)}"/>`;
