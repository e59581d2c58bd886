/** What this browser remembers. Where storage is forbidden, it lasts for the page. */

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return fallback.get(name) ?? localStorage.getItem(`speedtisch.${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(`speedtisch.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}

/** @type {import("../contract.js").Shell["prefs"]} */
export const prefs = {
  get(name, otherwise) {
    const value = recall(name);
    return value === null ? otherwise : value === "1";
  },
  set: (name, value) => remember(name, value ? "1" : "0"),
};

export const isMuted = () => prefs.get("mute", false);

export const reducedMotion = () =>
  prefs.get("reducedMotion", matchMedia("(prefers-reduced-motion: reduce)").matches);
