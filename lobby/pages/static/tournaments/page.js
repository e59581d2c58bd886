/** A tournament's page: the reader's own lines, printing, and what no part keeps fresh. */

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

// A duplicate's deals come with the page, and look different once it has started or closed.
const status = () => document.querySelector("[data-reloads]")?.getAttribute("data-status");
const first = status();
if (first) {
  const observer = new MutationObserver(() => {
    if (status() === first) return;
    observer.disconnect();
    location.reload();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
