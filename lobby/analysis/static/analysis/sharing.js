/** Taking an analysis off the board: saving, sharing, downloading and playing on. */

import { offerToPlayOn } from "../lobby/board/play-on.js";
import { copy } from "../lobby/clipboard.js";
import { html } from "../lobby/dom.js";
import { button } from "../lobby/frame/controls.js";
import { ask as confirm, dialog } from "../lobby/frame/dialog.js";
import { complain, toast } from "../lobby/frame/notices.js";
import { byId, page } from "../lobby/frame/page.js";
import { addTool } from "../lobby/frame/tools.js";
import { gettext, pgettext } from "../lobby/i18n.js";
import { icon } from "../lobby/icons.js";
import { ask, setup } from "./setup.js";
import { addressOf } from "./tree.js";

/**
 * @typedef {import("./keeping.js").Keeper} Keeper
 * @typedef {import("./session.js").Session} Session
 */

const BLOB_KEPT_MS = 60_000;

/**
 * Asks for a name and saves. A refusal leaves the dialog open.
 * @type {(session: Session, keeper: Keeper, then: () => void, why?: string) => void}
 */
function offerToSave(session, keeper, then, why) {
  const { line } = keeper;
  const value = [...keeper.title].slice(0, setup.longestName).join("");
  const input = html("input", { id: "line-name", value, maxlength: setup.longestName });
  const fault = html("p", { class: "notice error", role: "alert", hidden: true });
  const help = gettext("Go to your list of analyses");
  const list = html("a", { href: page.urls.start, hidden: true }, help);

  /** @param {boolean} replaces */
  async function save(replaces) {
    const tree = session.tree.packed();
    const origin = line ? { line: line.id, rev: replaces ? line.rev : 0 } : { table: setup.table };
    try {
      keeper.noteSaved(await ask("save", { tree, name: input.value, ...origin }), tree);
    } catch (error) {
      const { message, code } = /** @type {import("./requests.js").Refusal} */ (error);
      Object.assign(fault, { textContent: message, hidden: false });
      list.hidden = code !== "too_many_lines";
      return;
    }
    close();
    then();
  }

  const isYours = line?.isYours === true;
  const label = gettext("Save");
  const main = button({ id: "confirm", label, look: "primary", run: () => save(isYours) });
  const asCopy = button({ id: "copy", label: gettext("Save as a copy"), run: () => save(false) });
  const whose = isYours
    ? gettext("Whoever has its link will see your changes.")
    : line && gettext("You save a copy of your own. The original stays as it is.");
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    main.click();
  }
  const form = html(
    "form",
    { class: "stack", onsubmit },
    (why || whose) && html("p", { class: "muted" }, [why, whose].filter(Boolean).join(" ")),
    html("div", { class: "field" }, html("label", { for: input.id }, gettext("Name")), input),
    fault,
    list,
    html("div", { class: "actions" }, isYours && asCopy, main),
  );
  const { close } = dialog(gettext("Save the analysis"), form);
  input.focus();
  input.select();
}

/** @type {(session: Session, keeper: Keeper) => void} */
function share(session, keeper) {
  if (!keeper.line || keeper.isChanged) {
    const why = gettext("A link shows what is saved, so save first.");
    offerToSave(session, keeper, () => share(session, keeper), why);
    return;
  }
  const link = addressOf(keeper.line.url, session.current);
  const input = html("input", { id: "line-link", value: link, readonly: true });
  const outcome = html("p", { class: "help", role: "status" });
  async function run() {
    outcome.textContent = (await copy(link))
      ? gettext("The link is copied.")
      : gettext("Your browser does not allow copying.");
  }
  const label = gettext("Copy the link");
  const copier = button({ id: "copy", label, icon: "copy", look: "primary", run });
  const text = gettext(
    "Whoever has the link can try their own moves. This analysis stays as it is.",
  );
  const content = html(
    "div",
    { class: "stack" },
    html("p", { class: "muted" }, text),
    html("div", { class: "field" }, html("label", { for: input.id }, gettext("Link")), input),
    copier,
    outcome,
  );
  input.addEventListener("focus", () => input.select());
  dialog(gettext("Share the analysis"), content);
  copier.focus();
}

/** The line that the current step is in, to its end. @param {Session} session */
async function download({ tree, current }) {
  const record = await ask("record", { tree: tree.packed([...current.path, ...current.sequel]) });
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  const href = URL.createObjectURL(file);
  html("a", { href, download: `speedtisch-${page.game}-analysis.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_KEPT_MS);
}

/** @param {Session} session */
function playOn({ tree, current, names }) {
  const seat = current.frame?.to_move;
  if (typeof seat !== "number") {
    toast(gettext("You can play on from a position in which a seat is to move."));
    return;
  }
  const line = tree.packed(current.path);
  const open = async (/** @type {object} */ choice) =>
    (await ask("play_on", { tree: line, ...choice })).url;
  offerToPlayOn(open, { names, chosen: seat });
}

/** @param {Keeper} keeper */
async function discard(keeper) {
  const text = gettext("All that you have not saved is lost.");
  const yes = gettext("Discard changes");
  const question = { title: yes, content: [html("p", {}, text)], yes, no: gettext("Keep") };
  if (await confirm(question)) keeper.discard();
}

/** @type {(session: Session, keeper: Keeper) => void} */
export function addSharing(session, keeper) {
  const saved = () => toast(gettext("The analysis is saved."));
  /** @type {import("../lobby/frame/controls.js").Action[]} */
  const actions = [
    {
      id: "save",
      label: gettext("Save"),
      icon: "check",
      look: "primary",
      run: () => offerToSave(session, keeper, saved),
    },
    { id: "share", label: gettext("Share"), icon: "link", run: () => share(session, keeper) },
    {
      id: "record",
      label: pgettext("analysis", "Download record"),
      icon: "download",
      run: () => download(session).catch(complain),
    },
    {
      id: "play-on",
      label: gettext("Play on from here"),
      icon: "play",
      run: () => playOn(session),
    },
  ];
  byId("line-actions").append(...actions.map(button));
  const label = gettext("Discard changes");
  const onPress = () => discard(keeper);
  const undo = addTool({ id: "discard", label, icon: icon("undo"), onPress }, "menu");

  function refresh() {
    const { isChanged, line, title } = keeper;
    undo.hidden = !isChanged || !(line || setup.table);
    const state = isChanged ? gettext("not saved") : line?.isYours && gettext("saved");
    byId("caption").replaceChildren(
      html("bdi", {}, title),
      state ? html("span", { class: "an-state" }, `· ${state}`) : "",
    );
    byId("table").dataset.changed = `${isChanged}`;
    document.title = `${title} · ${setup.gameName} · Speedtisch`;
  }
  keeper.addEventListener("change", refresh);
  refresh();
}
