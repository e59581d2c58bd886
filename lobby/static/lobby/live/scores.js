/** In the waiting room: the viewer's score against those who sit there. */

import { byId, fragment, page } from "../frame/page.js";

let shownFor = "";

/** @param {import("../messages.js").Table} table */
export async function showScores({ seats }) {
  const others = seats.filter(({ user }) => user && user !== page.user);
  const wanted = others.map(({ user, name }) => `${user} ${name}`).join();
  if (wanted === shownFor) return;
  shownFor = wanted;
  const place = byId("waiting-scores");
  // It is an extra: the room stands without it.
  const scores = wanted ? await fragment(page.urls.score).catch(() => null) : null;
  if (wanted !== shownFor) return;
  place.replaceChildren(scores ?? "");
  place.hidden = !place.childElementCount;
}
