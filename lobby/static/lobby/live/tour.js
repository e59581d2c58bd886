/** The guided tour of the real table, offered at a first game. */

import { html } from "../dom.js";
import { button } from "../frame/controls.js";
import { placeBeside, release } from "../frame/floating.js";
import { page } from "../frame/page.js";
import { prefs } from "../frame/prefs.js";
import { shieldClicks } from "../frame/shield.js";
import { format, gettext } from "../i18n.js";

/** @typedef {import("./session.js").Live} Live */

const PREF = `toured.${page.game}`;
const MARGIN = 4;

/** @param {Live} session */
function stepsOf({ stage }) {
  const text = page.urls.lessons
    ? gettext("Here are the rules and this tour. The lessons teach more, in a minute each.")
    : gettext("Here you find the rules, the sound, and this tour again.");
  const steps = [...(stage?.game.tour() ?? []), { target: ".sh-tools", text }];
  return steps.filter(({ target }) => document.querySelector(target)?.getClientRects().length);
}

/** @type {(spot: HTMLElement, box: DOMRect) => void} */
function lightUp(spot, box) {
  const left = Math.max(box.left - MARGIN, 2);
  const top = Math.max(box.top - MARGIN, 2);
  spot.style.left = `${left}px`;
  spot.style.top = `${top}px`;
  spot.style.width = `${Math.min(box.right + MARGIN, innerWidth - 2) - left}px`;
  spot.style.height = `${Math.min(box.bottom + MARGIN, innerHeight - 2) - top}px`;
}

/** @param {Live} session */
export function startTour(session) {
  prefs.set(PREF, true);
  session.changed();
  const steps = stepsOf(session);
  let index = 0;
  let frame = 0;

  const count = html("p", { class: "muted" });
  const words = html("p", { id: "tour-text", "aria-live": "polite" });
  const skip = button({ id: "skip", label: gettext("Skip"), look: "quiet", run: end });
  const next = button({ id: "next", label: "", look: "primary", run: advance });
  const lessons = button({ id: "lessons", label: gettext("Lessons"), href: page.urls.lessons });
  const actions = html("div", { class: "actions" }, count, skip, lessons, next);
  const card = html("div", { class: "sh-tour-card" }, words, actions);
  const spot = html("div", { class: "sh-tour-spot" });
  const tour = html(
    "dialog",
    { id: "tour", "aria-label": gettext("Guided tour"), "aria-describedby": words.id },
    spot,
    card,
  );

  function end() {
    tour.close();
  }

  function advance() {
    if (index === steps.length - 1) return end();
    index += 1;
    show();
  }

  function show() {
    const last = index === steps.length - 1;
    words.textContent = steps[index].text;
    count.textContent = format(gettext("%(n)s of %(total)s"), {
      n: index + 1,
      total: steps.length,
    });
    next.textContent = last ? gettext("Let’s play") : gettext("Next");
    skip.hidden = last;
    lessons.hidden = !last || !page.urls.lessons;
    release(card);
    afterLayout(() => {
      placeBeside(card, targetBox());
      afterLayout(() => lightUp(spot, targetBox()));
    });
  }

  function targetBox() {
    return (document.querySelector(steps[index].target) ?? tour).getBoundingClientRect();
  }

  /** A game fits itself to a resized stage in the next frame. @param {() => void} then */
  function afterLayout(then) {
    tour.ariaBusy = "true";
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => {
        tour.ariaBusy = null;
        if (tour.open) then();
      });
    });
  }

  tour.addEventListener("close", () => {
    removeEventListener("resize", show);
    release(card);
    tour.remove();
  });
  shieldClicks(tour, () => !tour.open);
  addEventListener("resize", show);
  document.body.append(tour);
  tour.showModal();
  show();
  placeBeside(card, targetBox());
  next.focus();
}

/** @type {(session: Live) => import("../frame/notices.js").Notice[]} */
export function tourOffer(session) {
  if (!page.firstGame || !session.yourTurn || prefs.get(PREF, false)) return [];
  // Whoever makes a move has declined, and should not have the offer in the way.
  if (session.outbox.waiting) prefs.set(PREF, true);
  if (!session.canAct) return [];
  const decline = () => {
    prefs.set(PREF, true);
    session.changed();
  };
  return [
    {
      id: "tour",
      icon: "bulb",
      text: gettext("New here?"),
      actions: [
        { id: "tour", label: gettext("Show me around"), run: () => startTour(session) },
        { id: "decline", label: gettext("No, thanks"), icon: "close", bare: true, run: decline },
      ],
    },
  ];
}
