/** A tournament's page: the reader's own lines, and printing. */

const reader = Number(document.querySelector("[data-reader]")?.getAttribute("data-reader"));

// All readers share one rendering of the lists, so a rule marks the reader's lines.
if (reader) {
  const sheet = new CSSStyleSheet();
  sheet.insertRule(`[data-person="${reader}"] { --own: initial; }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) print();
});

export {};
