/** The share for a table that follows this one, drawn only after its hash has been seen. */

import { keepOffer } from "../../site/offers.js";
import { newShare } from "./deals.js";
import { page, request } from "./page.js";

/** @param {"rematch" | "practice"} purpose */
export async function shareForNextDeal(purpose) {
  const offer = await (await request(page.urls.offer)).json();
  const share = newShare();
  const rematch = purpose === "rematch";
  // Someone else may open the rematch first, with an offer of their own.
  keepOffer({ hash: (rematch && offer.rematch_hash) || offer.hash, share, binding: !rematch });
  return { share, ticket: `${offer.ticket}` };
}
