/** Turns presses by mouse, finger and keyboard into what the player means. */

const GAME_PARTS = ".o-table, .o-sheet";
const CONTROLS = "button, a, dialog";

/**
 * Stops the second half of a double press, if it would reach another control than the first. That
 * holds for dialogs and the end board too, where they come or go under the pointer.
 * @param {import("../table.js").Table} table
 */
function ignoreRepeats(table) {
  let lastInGame = false;

  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    // A table that shows everything at once is driven by a program.
    if (!(control instanceof HTMLElement) || !table.shell.scaled(1)) return;
    const inGame = Boolean(control.closest(GAME_PARTS));
    if (!inGame && !lastInGame) table.releaseGuard();
    const point = event.detail ? { x: event.clientX, y: event.clientY } : null;
    if (table.guard.admit({ point, control, move: control.dataset.move }, performance.now())) {
      lastInGame = inGame;
    } else {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") table.releaseGuard();
    // A key that is held down is one press, not one for every card.
    const inGame = /** @type {Element} */ (event.target).closest(GAME_PARTS);
    if (inGame && event.repeat && event.key === "Enter") event.preventDefault();
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {import("../table.js").Table} table */
export function listen(table) {
  const { board, controls, inspector } = table;
  let device = "";

  addEventListener(
    "pointerdown",
    (event) => {
      device = event.pointerType;
      table.byKeyboard = false;
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    () => {
      table.byKeyboard = true;
    },
    { capture: true },
  );
  ignoreRepeats(table);

  /** @type {(button: HTMLElement, run: () => void) => void} */
  const onPress = (button, run) =>
    button.addEventListener("click", () => button.ariaDisabled === "true" || run());

  for (const button of [controls.main, controls.second]) {
    onPress(button, () => {
      if (button.dataset.move !== "take") table.send({ do: button.dataset.move });
      else if (table.hand.selected !== null) table.take(table.hand.selected);
    });
  }
  onPress(controls.missionButton, () => table.openMission());
  onPress(controls.adviceButton, () => table.askAdvice());

  // A crew in a dialog or on the end board lies outside the table, and cannot be chosen from.
  document.addEventListener("click", ({ target }) => {
    const slot = /** @type {Element} */ (target).closest('.o-sheet[data-place="crew"] .o-slot');
    if (slot instanceof HTMLElement) inspector.show(slot);
  });

  table.element.addEventListener("click", ({ target, detail }) => {
    const slot = /** @type {Element} */ (target).closest(".o-slot");
    if (!(slot instanceof HTMLButtonElement)) return;
    const index = board.bay.slots.indexOf(slot);
    const byFinger = detail > 0 && device !== "mouse";
    if (slot.hasAttribute("data-takeable")) {
      if (byFinger) table.select(index);
      else table.take(index);
    } else if (slot.hasAttribute("data-doable") && table.hand.ready)
      table.openMission(slot.dataset.card);
    else if (index < 0 || !table.isShowingYourMove()) inspector.show(slot);
  });
}
