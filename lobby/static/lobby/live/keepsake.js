/** The finished table as a PNG to keep, with the players and their scores under it. */

import { html } from "../dom.js";
import { dialog } from "../frame/dialog.js";
import { complain } from "../frame/notices.js";
import { page } from "../frame/page.js";
import { gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { seatPath } from "../shapes.js";
import { inOrder } from "./standings.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../messages.js").Result} Result
 */

/** The least length of the art's longer side, in pixels. */
const SHARP = 1500;

/** @param {string} name */
const token = (name) => getComputedStyle(document.body).getPropertyValue(name).trim();

/** @type {(src: string) => Promise<HTMLImageElement>} */
const loaded = (src) =>
  new Promise((resolve, reject) => {
    const image = html("img", { src, onload: () => resolve(image), onerror: reject });
  });

/** @type {(art: HTMLImageElement, session: Live, result: Result) => HTMLCanvasElement} */
function framed(art, { table }, result) {
  // A whole number, so that the art's edges fall on whole pixels.
  const scale = Math.ceil(SHARP / Math.max(art.width, art.height));
  const [width, height] = [art.width * scale, art.height * scale];
  const em = width / 44;
  const rows = Math.max(Math.ceil(table.seats.length / 2), 2);
  const canvas = html("canvas", { width, height: Math.round(height + (1.7 * rows + 1.4) * em) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = token("--surface");
  pen.fillRect(0, 0, width, canvas.height);
  pen.drawImage(art, 0, 0, width, height);

  /** Places and sizes are in em. @type {(text: string, x: number, y: number, size: number) => void} */
  const write = (text, x, y, size) => {
    pen.fillStyle = token("--ink");
    pen.font = `600 ${size * em}px ${token("--font-display")}`;
    pen.fillText(text, x * em, height + y * em, 11.5 * em);
  };
  write(document.querySelector("h1")?.textContent ?? "", 1.5, 2.5, 1.7);
  write("Speedtisch", 1.5, 3.8, 0.8);
  inOrder(table, result).forEach((seat, index) => {
    const [x, y] = [15 + 14 * Math.floor(index / rows), 1.9 + 1.7 * (index % rows)];
    write(`${result.scores[seat]}  ${table.seats[seat].name}`, x + 1.5, y, 1.05);
    pen.setTransform(em / 24, 0, 0, em / 24, x * em, height + (y - 0.85) * em);
    pen.fillStyle = token(`--seat-${seat}`);
    pen.fill(new Path2D(seatPath(seat)));
    pen.resetTransform();
  });
  return canvas;
}

/** @type {(session: Live, result: Result) => Promise<void>} */
async function show(session, result) {
  const markup = session.stage?.game.endPicture?.(session.table.view);
  const source = markup ? `data:image/svg+xml,${encodeURIComponent(markup)}` : page.urls.picture;
  // The policy allows an image from `data:` only, and browsers download large files from `blob:`.
  const src = framed(await loaded(source), session, result).toDataURL();
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  const title = gettext("Picture of the game");
  const download = `${page.game}-${page.id}.png`;
  const save = html("a", { class: "button primary", href, download }, icon("download"));
  save.append(gettext("Save the picture"));
  const content = html(
    "div",
    { class: "stack sh-keepsake" },
    html("img", { src, alt: title }),
    save,
  );
  dialog(title, content).element.addEventListener("close", () => URL.revokeObjectURL(href));
}

/**
 * The action that shows the picture, if there is one. The server draws none of a sealed deal.
 * @type {(session: Live, result: Result, isSealed: boolean) => import("../frame/controls.js").Action | null}
 */
export function keepsake(session, result, isSealed) {
  if (!session.stage?.game.endPicture && (isSealed || !page.urls.picture)) return null;
  const failure = new Error(gettext("That did not work. Please try again."));
  const run = () => show(session, result).catch(() => complain(failure));
  return { id: "picture", label: gettext("Picture of the game"), icon: "picture", run };
}
