/** The table of Four in a row: each column is a button. */

import { html } from "../lobby/dom.js";

/** @typedef {{columns: number[][], rows: number, open: number[]}} View */

/**
 * @param {HTMLElement} stage
 * @param {import("../lobby/contract.js").Shell} shell
 * @returns {import("../lobby/contract.js").GameTable<View>}
 */
export function mount(stage, shell) {
  const grid = html("div", { class: "four" });
  /** @type {HTMLButtonElement[]} */
  const buttons = [];
  stage.append(grid);

  /** @param {number} column */
  function addButton(column) {
    const onclick = () => shell.send({ column });
    const label = `Column ${column + 1}`;
    return grid.appendChild(html("button", { type: "button", "aria-label": label, onclick }));
  }

  return {
    render({ columns, rows, open }, context) {
      columns.forEach((discs, column) => {
        buttons[column] ??= addButton(column);
        const gaps = Array.from({ length: rows - discs.length }, () => html("span"));
        buttons[column].replaceChildren(...discs.map((seat) => shell.seatMark(seat)), ...gaps);
        buttons[column].disabled = !context.canAct || !open.includes(column);
      });
    },
    animate: (row) => shell.wait(row.events.reduce((sum, event) => sum + event.ms, 0)),
    describe: ({ seat, column }, { names }) => ({
      text: `${names[seat]}: column ${column + 1}`,
      seat,
    }),
    describeTimeout: () => "The computer dropped your disc at random.",
    seatStats: () => html("span"),
    endDetails: (view, seat) =>
      html("p", {}, `Discs: ${view.columns.flat().filter((disc) => disc === seat).length}`),
    showAdvice: ({ move }) => `Column ${move.column + 1}`,
    tour: () => [{ target: ".four", text: "Choose a column to drop your disc." }],
  };
}
