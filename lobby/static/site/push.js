/** This browser's subscription to pushes. It has no words of its own, so any page can use it. */

import { recall, remember } from "../lobby/frame/prefs.js";

/** @typedef {"insecure" | "home-screen" | "unsupported" | "refused"} Obstacle */

/** The id of whoever turned push on here. `site.js` reads it too. */
const OWNER = "push.owner";

/** The site's own refusal, whose message a player can read. */
export class Refusal extends Error {}

/** @returns {Obstacle | null} why this browser cannot have pushes now */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    // An iPad calls itself a Mac.
    const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent);
    return isApple && navigator.maxTouchPoints > 0 ? "home-screen" : "unsupported";
  }
  return Notification.permission === "denied" ? "refused" : null;
}

/** @param {number} user */
export const isChosenBy = (user) =>
  recall(OWNER) === `${user}` && !obstacle() && Notification.permission === "granted";

/** @type {(path: string, body?: object) => Promise<any>} */
async function ask(path, body) {
  const headers = { "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`/inbox/push/${path}/`, post);
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.message);
  return answer;
}

/** @param {string} key in base64 for URLs */
const bytesOf = (key) =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));

async function pushManager() {
  await navigator.serviceWorker.register("/worker.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe() {
  const key = bytesOf((await ask("key")).key);
  const manager = await pushManager();
  const earlier = await manager.getSubscription();
  // One that was made for another key, such as before the site was set up anew, is of no use.
  const itsKey = earlier?.options.applicationServerKey;
  if (itsKey && `${new Uint8Array(itsKey)}` !== `${key}`) await earlier.unsubscribe();
  await ask("on", await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
}

/**
 * Call it straight from a tap: Safari asks for the permission only then.
 * @param {number} user
 * @returns {Promise<boolean>} false if the permission was not given
 */
export async function turnOn(user) {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await subscribe();
  remember(OWNER, `${user}`);
  return true;
}

export async function turnOff() {
  await ask("off", {});
  remember(OWNER, "");
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

/**
 * Tells the site of the subscription again, which a browser may replace at any time, and which
 * ends at a logout. It never asks the player.
 * @param {number} user
 * @returns {Promise<boolean>} whether push is on
 */
export async function renew(user) {
  if (!isChosenBy(user)) return false;
  return subscribe().then(
    () => true,
    () => false,
  );
}
