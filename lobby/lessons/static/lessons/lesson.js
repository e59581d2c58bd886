/** A lesson's page. The server judges each move, and is sent those that led to it as well. */

import { openBoard } from "../lobby/board/board.js";
import { Coach } from "../lobby/board/coach.js";
import { byId, page, request } from "../lobby/frame/page.js";
import { SOUNDS, sound } from "../lobby/frame/sound.js";
import { format, gettext, pgettext } from "../lobby/i18n.js";

/**
 * @typedef {import("../lobby/board/board.js").Frame} Frame
 * @typedef {import("../lobby/contract.js").Move} Move
 * @typedef {{task: string, rule: string, names: string[], frame: Frame}} Lesson
 * @typedef {{text: string, frames: Frame[]}} Shown
 * @typedef {Shown & {outcome: "on"}} On
 * @typedef {Shown & {outcome: "wrong", hint: string}} Wrong
 * @typedef {Shown & {outcome: "right", note: string, csrf: string,
 *   onward: {label: string, href: string}}} Right
 */

const { lesson, urls } = /** @type {{lesson: Lesson, urls: Record<string, string>}} */ (
  /** @type {unknown} */ (page)
);
const coach = new Coach();
const board = await openBoard({
  seats: lesson.names.map((name) => ({ name })),
  you: lesson.frame.to_move,
  onMove: answer,
});

/** The moves that stand, and the frames up to the one that awaits the next. */
let moves = /** @type {Move[]} */ ([]);
let frames = [lesson.frame];

/** @param {Move} move */
async function answer(move) {
  const response = await request(urls.answer, { moves: JSON.stringify([...moves, move]) });
  /** @type {On | Wrong | Right} */
  const verdict = await response.json();
  await board.advance(...verdict.frames);
  byId("table").dataset.outcome = verdict.outcome;
  if (verdict.outcome === "right") return praise(verdict);
  if (verdict.outcome === "wrong") return explain(verdict);
  moves.push(move);
  frames.push(...verdict.frames);
  coach.say({ title: lesson.task, text: verdict.text });
  board.allow();
}

/** @param {Right} verdict */
function praise({ text, note, onward, csrf }) {
  byId("table").dataset.csrf = csrf;
  document
    .querySelector(".lesson-steps [aria-current] .lesson-mark")
    ?.setAttribute("data-done", "");
  sound(SOUNDS.won);
  coach.say({
    tone: "good",
    title: pgettext("lesson", "Well done!"),
    text,
    note,
    actions: [
      { id: "again", label: pgettext("lesson", "Once more"), look: "quiet", run: begin },
      { id: "onward", ...onward, look: "primary" },
    ],
    focus: true,
  });
}

/** @param {Wrong} verdict */
function explain({ text, hint }) {
  const run = () => ask(format(gettext("Hint: %(hint)s"), { hint }));
  coach.say({
    tone: "bad",
    title: pgettext("lesson", "Not quite."),
    text,
    actions: [
      { id: "retry", label: pgettext("lesson", "Try again"), icon: "undo", look: "primary", run },
    ],
    focus: true,
  });
}

/** Shows the table after the moves that stand, and awaits the next. @param {string} text */
async function ask(text) {
  delete byId("table").dataset.outcome;
  coach.say({ title: lesson.task, text });
  const rows = frames.map(({ row }) => row);
  await board.show(frames[frames.length - 1], rows);
  board.allow();
}

function begin() {
  moves = [];
  frames = [lesson.frame];
  return ask(lesson.rule);
}

await begin();
