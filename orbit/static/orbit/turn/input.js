/** Turns presses by mouse, finger and keyboard into what the player means. */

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
  // A key that is held down is one press, not one for every card.
  table.element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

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
