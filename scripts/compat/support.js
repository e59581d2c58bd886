/** What MDN's compatibility data say of the oldest Safari that we support. */

import { createRequire } from "node:module";

export const bcd = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = "16.4";
const BROWSERS = ["safari", "safari_ios"];

const order = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true });

const isUpToOldest = (version) =>
  typeof version === "string" && version !== "preview" && order(version, OLDEST) <= 0;

/**
 * Whether the oldest Safari has this entry of the data, on both Mac and iPhone. What only one of
 * them has in any version, such as a cursor, is a matter of the device and not of age.
 */
export function isSupported(feature, prefix) {
  const histories = BROWSERS.map((browser) => [feature.__compat.support[browser]].flat()).filter(
    (history) => history.some((each) => each.version_added),
  );
  const holds = (each) =>
    each.prefix === prefix &&
    !each.alternative_name &&
    !each.flags &&
    isUpToOldest(each.version_added) &&
    !isUpToOldest(each.version_removed);
  return histories.length > 0 && histories.every((history) => history.some(holds));
}

/** Whether the data know this feature and the oldest Safari lacks it. */
export const isMissing = (feature) => Boolean(feature?.__compat) && !isSupported(feature);

/** A child of an entry, by a name from our source, which may be "constructor". */
export const child = (entry, name) =>
  entry && Object.hasOwn(entry, name) ? entry[name] : undefined;

/** All entries below these, by their names. */
export function byName(entries, depth = 1, found = new Map()) {
  for (const entry of entries) {
    for (const [name, feature] of Object.entries(entry)) {
      if (name === "__compat") continue;
      if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
      if (depth > 1) byName([feature], depth - 1, found);
    }
  }
  return found;
}

/** Where a name has several meanings, it counts as missing only if all of them are. */
export const allMissing = (features = []) => features.length > 0 && features.every(isMissing);
