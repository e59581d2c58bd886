/** The analysis board's page. */

import { failToLoad, openBoard } from "../lobby/board/board.js";
import { toast } from "../lobby/frame/notices.js";
import { prefs } from "../lobby/frame/prefs.js";
import { addSwitch } from "../lobby/frame/tools.js";
import { gettext } from "../lobby/i18n.js";
import { icon } from "../lobby/icons.js";
import { Draws } from "./draws.js";
import { HintBar } from "./hint-bar.js";
import { Hints } from "./hints.js";
import { Keeper } from "./keeping.js";
import { MoveList } from "./move-list.js";
import { Session } from "./session.js";
import { ask, setup } from "./setup.js";
import { addSharing } from "./sharing.js";
import { addButtons, watchKeys } from "./steering.js";
import { Tree } from "./tree.js";
import { loadWords } from "./words.js";

const PICKS = "analysis.picks";
const HINTS = "analysis.hints";

/** The tree, and the frame of its first start, which tells how many seats there are. */
async function load(/** @type {import("./tree.js").Packed} */ packed) {
  const isEmpty = !packed.nodes.length;
  const start = { ...packed, nodes: [packed.nodes[0] ?? [-1, null, []]] };
  const [rows, [frame]] = await Promise.all([
    isEmpty ? [] : ask("rows", { tree: packed }),
    ask("frames", { tree: start, chance: isEmpty && !prefs.get(PICKS, false) }),
  ]);
  const tree = new Tree(packed, rows);
  return { tree, start: tree.root.child(frame) };
}

/** @param {Session} session */
function addPickSwitch(session) {
  const box = document.getElementById("picks");
  if (!(box instanceof HTMLInputElement)) return;
  session.picksDraws = box.checked = prefs.get(PICKS, false);
  box.addEventListener("change", () => {
    session.picksDraws = box.checked;
    prefs.set(PICKS, box.checked);
  });
}

const query = new URLSearchParams(location.search);
const keeper = new Keeper();
const [board, words, { tree, start }] = await Promise.all([
  openBoard({ seats: [], you: "all" }),
  loadWords(),
  load(keeper.opened),
]).catch(failToLoad);
board.setup.seats = (start.frame?.scores ?? []).map((_, seat) => ({
  name: tree.names[seat] ?? setup.colours[seat] ?? `${seat + 1}`,
}));

const session = new Session(board, tree, tree.find(query));
const draws = new Draws(session, words);
const hints = new Hints(session);
board.setup.onMove = (move) => session.play(move);
new HintBar(hints, draws, words);
addButtons(session, draws);
watchKeys(session, new MoveList(session, words));
addPickSwitch(session);
addSharing(session, keeper);
const label = gettext("Show the best moves");
const pressed = prefs.get(HINTS, true);
addSwitch({ id: "hints", label, icon: icon("bulb"), pressed, pref: HINTS }, "menu", (on) =>
  hints.turn(on),
);
keeper.watch(session);
if (!keeper.opened.nodes.length) keeper.keep();
keeper.changeAddress();
await session.go(session.current).catch(failToLoad);

if (keeper.isMissing) {
  toast(gettext("That analysis was not saved, and is not in this browser. This is a new one."));
} else if (query.has("more")) {
  toast(gettext("There were several records. This is the first."));
}
