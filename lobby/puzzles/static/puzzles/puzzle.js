/** A puzzle's page. It does not know the solution: the server judges each answer, and words it. */

import { openBoard } from "../lobby/board/board.js";
import { Coach } from "../lobby/board/coach.js";
import { html } from "../lobby/dom.js";
import { dialog } from "../lobby/frame/dialog.js";
import { complain } from "../lobby/frame/notices.js";
import { byId, page, request } from "../lobby/frame/page.js";

/**
 * @typedef {import("../lobby/board/board.js").Frame} Frame
 * @typedef {import("../lobby/frame/controls.js").Action} Action
 * @typedef {import("../lobby/board/coach.js").Words} Words
 *
 * @typedef {object} Told
 * @property {Words} words
 * @property {string} card HTML that the server rendered, and so has escaped
 *
 * @typedef {Told & {isRight: boolean, frame: Frame, csrf: string}} Reply
 *
 * @typedef {object} Puzzle
 * @property {Frame} frame
 * @property {import("../lobby/contract.js").Row[]} rows the last ones that led to it
 * @property {string[]} names
 * @property {number} seat
 * @property {boolean} isTried
 * @property {Told} task
 * @property {Record<string, string>} labels
 */

/** @type {Puzzle} */
const puzzle = /** @type {any} */ (page).puzzle;
const { labels } = puzzle;
const urls = /** @type {Record<string, string>} */ (page.urls);

/** @satisfies {Record<string, Action>} */
const ACTIONS = {
  retry: { id: "retry", label: labels.retry, look: "primary", run: retry },
  solution: { id: "solution", label: labels.solution, run: showSolution },
  next: { id: "next", label: labels.next, look: "primary", href: urls.next },
  skip: { id: "skip", label: labels.skip, look: "quiet", href: urls.next },
  details: { id: "details", label: labels.details, run: showDetails },
};

/** @param {"open" | "waiting" | "wrong" | "solved" | "shown"} phase */
function enter(phase) {
  byId("table").dataset.puzzle = phase;
}

/** One thing at a time: a second press must not cut into an answer that is on its way. */
const isWaiting = () => byId("table").dataset.puzzle === "waiting";

/** @type {(url: string, form: Record<string, string>) => Promise<Reply>} */
async function ask(url, form) {
  const { dataset } = byId("table");
  const before = dataset.puzzle;
  enter("waiting");
  try {
    const reply = await (await request(url, form)).json();
    dataset.csrf = reply.csrf;
    return reply;
  } catch (error) {
    dataset.puzzle = before;
    throw error;
  }
}

/** @type {(told: Told, actions: Action[]) => void} */
function tell({ words, card }, actions) {
  byId("puzzle-card").innerHTML = card;
  coach.say({ ...words, actions, focus: true });
}

/** @param {import("../lobby/contract.js").Move} move */
async function answer(move) {
  const reply = await ask(urls.answer, { move: JSON.stringify(move) });
  await board.advance(reply.frame);
  const { retry, solution, next, details } = ACTIONS;
  tell(reply, reply.isRight ? [details, next] : [details, solution, retry]);
  enter(reply.isRight ? "solved" : "wrong");
}

async function showSolution() {
  if (isWaiting()) return;
  const reply = await ask(urls.solution, {}).catch(complain);
  if (!reply) return;
  await board.show(puzzle.frame, puzzle.rows);
  await board.advance(reply.frame);
  tell(reply, [ACTIONS.details, ACTIONS.next]);
  enter("shown");
}

async function retry() {
  if (isWaiting()) return;
  const actions = [ACTIONS.solution, ACTIONS.skip];
  const text = puzzle.task.words.text;
  // The table takes the focus when it may act, unless a button still holds it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  coach.say({ title: labels.again, text, actions });
  await setUp();
}

async function setUp() {
  await board.show(puzzle.frame, puzzle.rows);
  board.allow();
  enter("open");
}

/** On a small screen, where the panel with the card is folded away. */
function showDetails() {
  const card = html("div", {}, ...byId("puzzle-card").cloneNode(true).childNodes);
  dialog(byId("puzzle-title").textContent ?? "", card);
}

const coach = new Coach();
const board = await openBoard({
  seats: puzzle.names.map((name) => ({ name })),
  you: puzzle.seat,
  onMove: answer,
});
byId("puzzle-card").innerHTML = puzzle.task.card;
const { solution, skip } = ACTIONS;
coach.say({ ...puzzle.task.words, actions: puzzle.isTried ? [solution, skip] : [skip] });
await setUp();
