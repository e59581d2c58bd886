/** Checks a finished game's deal, and says exactly what was checked, and by whom. */

import { html } from "../dom.js";
import { witnessed } from "../frame/deals.js";
import { dialog } from "../frame/dialog.js";
import { complain } from "../frame/notices.js";
import { page, request } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { drawsOf, hashOf } from "./dealer.js";

/**
 * @typedef {object} Deal
 * @property {string} hash
 * @property {string} secret
 * @property {string[]} shares
 * @property {{n: number, item: string, pile: string[]}[]} draws
 * @property {string | null} fault what the server's own check found
 *
 * @typedef {[passed: boolean, text: string]} Check
 */

/** @type {(deal: Deal) => Promise<Check[]>} */
async function recompute({ hash, secret, shares, draws, fault }) {
  const sealed = (await hashOf(secret)) === hash;
  const due = await drawsOf(secret, shares, draws);
  const wrong = draws.find(({ item }, index) => item !== due[index]);
  // A record that breaks off has no piles to recompute from there on.
  if (fault && sealed && !wrong) return [[false, fault]];
  const allDraws = gettext(
    "Your browser recomputed all %(n)s draws from the secret and the shares.",
  );
  return [
    sealed
      ? [true, gettext("The revealed secret matches the hash.")]
      : [false, gettext("The revealed secret does not match the hash.")],
    !wrong
      ? [true, format(allDraws, { n: draws.length })]
      : [false, format(gettext("Draw %(n)s is not the one that was due."), { n: wrong.n + 1 })],
  ];
}

/** @type {(deal: Deal) => Check[]} */
function askServer({ fault, draws }) {
  if (fault) return [[false, fault]];
  return [[true, format(gettext("The server recomputed all %(n)s draws."), { n: draws.length })]];
}

/** @type {(deal: Deal) => Check[]} */
function compareWithMemory({ hash, shares }) {
  const seen = witnessed(page.id);
  if (!seen) return [];
  /** @type {Check[]} */
  const checks = [
    seen.hash === hash
      ? [true, gettext("The hash is the one that this browser saw at the table.")]
      : [false, gettext("This browser saw another hash at the table.")],
  ];
  if (!seen.share) return checks;
  return [
    ...checks,
    shares.includes(seen.share)
      ? [true, gettext("Your random share went into the deal.")]
      : [false, gettext("Your random share is missing from the deal.")],
  ];
}

export async function verifyDeal() {
  const response = await request(page.urls.deal).catch(complain);
  if (!response) return;
  /** @type {Deal} */
  const deal = await response.json();
  const inBrowser = Boolean(crypto.subtle);
  const checks = [
    ...(inBrowser ? await recompute(deal) : askServer(deal)),
    ...compareWithMemory(deal),
  ];
  const passed = checks.every(([ok]) => ok);
  const limit = inBrowser
    ? gettext("What each pile held is the server’s word.")
    : gettext("Without HTTPS your browser cannot do this sum, so this is the server’s own word.");
  const remedy = gettext("For a check that trusts nothing, download the record and run:");
  const lines = checks.map(([ok, text]) =>
    html("li", { "data-passed": `${ok}` }, icon(ok ? "check" : "warning"), text),
  );
  dialog(
    passed ? gettext("The deal checks out") : gettext("The deal does not check out"),
    html(
      "div",
      { id: "verdict", class: "stack", "data-passed": `${passed}` },
      html("ul", { class: "sh-costs" }, lines),
      html("p", { class: "help" }, `${gettext("Hash")}: `, html("code", {}, deal.hash)),
      html(
        "p",
        { class: "help" },
        `${limit} ${remedy} `,
        html("code", {}, "speedtisch verify FILE"),
      ),
    ),
  );
}
