/** A panel of the end board may name the one next step, which then becomes its main button. */

import { html } from "../dom.js";
import { complain } from "../frame/notices.js";
import { shareForNextDeal } from "../frame/offer.js";

/** @param {HTMLFormElement} form one that opens a table, with this browser's share of the deal */
async function send(form) {
  const deal = await shareForNextDeal("practice").catch(complain);
  if (!deal) return;
  for (const [name, value] of Object.entries(deal)) {
    form.append(html("input", { type: "hidden", name, value }));
  }
  form.submit();
  // The button stays busy while the next page loads.
  await new Promise((resolve) => setTimeout(resolve, 3000));
}

/**
 * It is the first `[data-next-step]`: a link, or a form with its label in that attribute.
 * @param {Element} panels
 * @returns {import("../frame/controls.js").Action | null}
 */
export function nextStepIn(panels) {
  const step = panels.querySelector("[data-next-step]");
  if (!(step instanceof HTMLElement)) return null;
  step.hidden = true;
  const action = { id: "next-step", label: step.dataset.nextStep || `${step.textContent}`.trim() };
  if (step instanceof HTMLFormElement) return { ...action, icon: "play", run: () => send(step) };
  return { ...action, href: step.getAttribute("href") ?? "" };
}
