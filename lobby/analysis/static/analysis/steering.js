/** The buttons and keys that walk through the tree and change it. */

import { html } from "../lobby/dom.js";
import { announce } from "../lobby/frame/announce.js";
import { button } from "../lobby/frame/controls.js";
import { ask, dialog } from "../lobby/frame/dialog.js";
import { byId } from "../lobby/frame/page.js";
import { addTool } from "../lobby/frame/tools.js";
import { format, gettext, ngettext } from "../lobby/i18n.js";
import { icon } from "../lobby/icons.js";
import { setup } from "./setup.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
const ways = (session) => ({
  first: () => session.go(session.current.path[0]),
  left: () => session.go(session.current.parent),
  right: () => session.go(session.current.children[0], { animate: true }),
  last: () => session.go(session.current.sequel.at(-1)),
});

/** To the next variation at the nearest fork above, and as far down it. */
function vary(/** @type {Session} */ session, /** @type {1 | -1} */ direction) {
  const fork = session.current.path.findLast(({ siblings }) => siblings.length > 1);
  if (!fork) return;
  const { siblings } = fork;
  const other = siblings[(siblings.indexOf(fork) + direction + siblings.length) % siblings.length];
  session.go([other, ...other.sequel].slice(0, session.current.number - fork.number + 1).at(-1));
}

/** @param {Session} session */
async function remove(session) {
  const step = session.current;
  const n = step.descendants.length;
  const text = ngettext(
    "%(n)s move that follows is deleted with it.",
    "%(n)s moves that follow are deleted with it.",
    n,
  );
  const question = {
    title: gettext("Delete from here?"),
    content: [html("p", {}, format(text, { n }))],
    yes: gettext("Delete"),
    no: gettext("Keep"),
  };
  if (session.canRemove(step) && (!n || (await ask(question)))) await session.remove(step);
}

/** @type {(session: Session, draws: import("./draws.js").Draws) => void} */
export function addButtons(session, draws) {
  const go = ways(session);
  /** @type {(name: keyof typeof go, label: string) => HTMLElement} */
  const way = (name, label) =>
    button({ id: name, label, icon: name, bare: true, run: () => void go[name]() });
  const back = [way("first", gettext("To the start")), way("left", gettext("One step back"))];
  const on = [way("right", gettext("One step on")), way("last", gettext("To the end"))];
  byId("transport").append(...back, ...on);

  const redraw = button({ id: "redraw", label: gettext("Other draw"), run: () => draws.pick() });
  const promote = button({
    id: "promote",
    label: gettext("Make main line"),
    run: () => session.makeMainLine(),
  });
  const cut = button({ id: "cut", label: gettext("Delete from here"), run: () => remove(session) });
  byId("step-actions").append(...(setup.hasChance ? [redraw] : []), promote, cut);

  function refresh() {
    const step = session.current;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const each of back) each.ariaDisabled = `${step.number === 0}`;
    for (const each of on) each.ariaDisabled = `${!step.children.length}`;
    redraw.ariaDisabled = `${!step.draws.length && !step.frame?.draw_due}`;
    promote.ariaDisabled = `${step.isInMainLine}`;
    cut.ariaDisabled = `${!session.canRemove(step)}`;
    byId("place").textContent = placeOf(session);
  }
  for (const news of ["go", "shown", "edit"]) session.addEventListener(news, refresh);
  session.addEventListener("shown", () => {
    if (document.activeElement !== byId("moves")) announce(placeOf(session));
  });
}

/** Where a turn takes several moves, the stage counts turns, and a move is called a step. */
function placeOf(/** @type {Session} */ { current, board }) {
  const n = current.number;
  if (!n) return gettext("Start");
  const place = format(board.game.turnOf ? gettext("Step %(n)s") : gettext("Move %(n)s"), { n });
  return current.isInMainLine ? place : format(gettext("%(place)s, variation"), { place });
}

/** @type {(session: Session, list: import("./move-list.js").MoveList) => void} */
export function watchKeys(session, list) {
  const go = ways(session);
  /** @type {Record<string, () => unknown>} */
  const everywhere = { ",": go.left, ".": go.right, v: () => vary(session, 1) };
  /** @type {typeof everywhere} */
  const besideTheTable = {
    ...everywhere,
    Home: go.first,
    ArrowLeft: go.left,
    ArrowRight: go.right,
    End: go.last,
    ArrowUp: () => vary(session, -1),
    ArrowDown: () => vary(session, 1),
  };
  /** @type {typeof everywhere} */
  const inTheList = {
    ...besideTheTable,
    ArrowUp: () => session.go(list.beside(-1)),
    ArrowDown: () => session.go(list.beside(1)),
    Delete: () => remove(session),
  };
  // The table has uses for the arrows too, but only for whoever has come there by keyboard.
  let hasTabbed = false;
  addEventListener("pointerdown", () => (hasTabbed = false), true);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = /** @type {Element} */ (event.target);
    hasTabbed ||= key === "Tab";
    if (altKey || ctrlKey || metaKey || target.closest("dialog, #log, #menu")) return;
    const isAtTable = hasTabbed && byId("stage").contains(target);
    const run = (isAtTable ? everywhere : target === list.element ? inTheList : besideTheTable)[
      key
    ];
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }
  addEventListener("keydown", onKey, true);
  const label = gettext("Keys");
  const onPress = () => dialog(label, /** @type {any} */ (byId("keys")).content.cloneNode(true));
  if (matchMedia("(hover: hover)").matches) {
    addTool({ id: "keys", label, icon: icon("info"), onPress }, "menu");
  }
}
