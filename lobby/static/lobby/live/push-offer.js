/** The offer of pushes at a first slow game. The browser asks only after the player's "Yes". */

import { isChosenBy, obstacle, Refusal, renew, turnOn } from "../../site/push.js";
import { toast } from "../frame/notices.js";
import { page } from "../frame/page.js";
import { prefs } from "../frame/prefs.js";
import { gettext } from "../i18n.js";

/** @typedef {import("./session.js").Live} Live */

const PREF = `push.offered.${page.user}`;

/** Once: this is asked five times a second, and a permission may change only with a reload. */
const hindrance = page.push === "off" ? "insecure" : obstacle();
let isOpen = Boolean(page.push) && !prefs.get(PREF, false) && !isChosenBy(page.user);

/** @param {Live} session */
function close(session) {
  isOpen = false;
  prefs.set(PREF, true);
  session.changed();
}

/** @param {Live} session */
async function accept(session) {
  try {
    const isOn = await turnOn(page.user);
    close(session);
    toast(
      isOn
        ? gettext("Push is on for this device.")
        : gettext("Push stays off. You can turn it on in the settings."),
    );
  } catch (failure) {
    const otherwise = gettext("That did not work. Please try again.");
    toast(failure instanceof Refusal ? failure.message : otherwise, "danger");
  }
}

/** @type {(session: Live) => import("../frame/notices.js").Notice[]} */
export function pushOffer(session) {
  // It is of use to someone who waits for others, and would be in the way of a move.
  const waits = session.table.status === "waiting" || session.table.status === "running";
  if (!isOpen || !session.seat || !waits || session.table.to_move === session.you) return [];
  const notice = /** @type {const} */ ({ id: "push", icon: "bell" });
  const run = () => close(session);
  if (!hindrance) {
    /** @type {import("../frame/controls.js").Action[]} */
    const actions = [
      { id: "push", label: gettext("Yes, please"), look: "primary", run: () => accept(session) },
      { id: "decline", label: gettext("No, thanks"), icon: "close", bare: true, run },
    ];
    return [{ ...notice, text: gettext("Shall we send a push when it is your turn?"), actions }];
  }
  /** @type {Record<string, string>} */
  const reasons = {
    insecure: gettext("Push needs HTTPS. Here your inbox tells you when it is your turn."),
    "home-screen": gettext(
      "For a push when it is your turn, put the site on your home screen first: “Share”, then “Add to Home Screen”.",
    ),
  };
  const actions = [{ id: "decline", label: gettext("OK"), run }];
  return hindrance in reasons ? [{ ...notice, text: reasons[hindrance], actions }] : [];
}

/** Whoever looks at the table needs its push no longer. */
async function clearPushes() {
  const registration = document.hidden ? null : await navigator.serviceWorker.getRegistration();
  for (const push of (await registration?.getNotifications({ tag: page.id })) ?? []) push.close();
}

if (isChosenBy(page.user)) {
  clearPushes();
  document.addEventListener("visibilitychange", clearPushes);
  if (page.push) renew(page.user);
}
