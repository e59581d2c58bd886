/** The projector's view turns the pages of lists that do not fit, and keeps the screen on. */

const SLIDE_MS = 8000;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [wall, hold, fullScreen] = [byId("wall"), byId("hold"), byId("full-screen")];
let turns = 0;

function show() {
  for (const panel of wall.querySelectorAll("[data-turns]")) {
    const slides = [...panel.querySelectorAll("[data-slide]")];
    const shown = ((turns % slides.length) + slides.length) % slides.length;
    slides.forEach((slide, index) => {
      slide.toggleAttribute("hidden", index !== shown);
    });
    const page = slides.length > 1 ? `${shown + 1} / ${slides.length}` : "";
    panel.querySelector(".wall-page")?.setAttribute("data-page", page);
  }
}

/** @param {number} by */
function turn(by) {
  turns += by;
  show();
}

const keepAwake = () => navigator.wakeLock?.request("screen").catch(() => {});

// The part is replaced whenever a score changes, and must come back on the same page.
new MutationObserver(show).observe(wall, { childList: true, subtree: true });
setInterval(() => hold.getAttribute("aria-pressed") === "true" || turn(1), SLIDE_MS);
hold.addEventListener("click", () => {
  hold.setAttribute("aria-pressed", `${hold.getAttribute("aria-pressed") !== "true"}`);
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowRight" || key === "ArrowLeft") turn(key === "ArrowRight" ? 1 : -1);
});
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen?.()
    : document.documentElement.requestFullscreen?.(),
);
document.addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
show();

export {};
