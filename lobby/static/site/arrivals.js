/** Once the masthead has been without a kind of news, that kind floats. See `awaiting.css`. */

const FLOATS = { "floats-turns": ".awaiting", "floats-seats": ".kept-seats" };

const masthead = document.querySelector(".masthead");

function noteWhatIsMissing() {
  for (const [floats, news] of Object.entries(FLOATS)) {
    if (!masthead?.querySelector(news)) masthead?.classList.add(floats);
  }
}

if (masthead) {
  noteWhatIsMissing();
  new MutationObserver(noteWhatIsMissing).observe(masthead, { childList: true, subtree: true });
}
