/** The strong computer's reasons. Each region has whole sentences, since grammar differs by it. */

import { format, gettext, ngettext } from "../../lobby/i18n.js";

/**
 * @typedef {{why: string, region: string | null, points: number, seat: number | null,
 *   count: number}} Detail
 */

/** @type {(count: number, points: number) => string} */
function farming(count, points) {
  if (!count) return gettext("sets a farmer on a free field");
  if (!points) {
    return ngettext(
      "sets a farmer beside %(count)s open borgo",
      "sets a farmer beside %(count)s open borgos",
      count,
    );
  }
  return ngettext(
    "sets a farmer beside %(count)s borgo, worth %(points)s so far",
    "sets a farmer beside %(count)s borgos, worth %(points)s so far",
    count,
  );
}

/** @type {(detail: Detail) => Record<string, string | Record<string, string>>} */
const reasons = ({ count, points }) => ({
  finish:
    count > 1
      ? gettext("finishes %(count)s of your regions: +%(points)s")
      : {
          borgo: gettext("finishes your borgo: +%(points)s"),
          road: gettext("finishes your road: +%(points)s"),
          villa: gettext("finishes your villa: +%(points)s"),
        },
  join: {
    borgo: gettext("wins you a share in the borgo of %(name)s: %(points)s or more if finished"),
    road: gettext("wins you a share in the road of %(name)s: %(points)s or more if finished"),
    field: gettext("wins you a share in the field of %(name)s, worth %(points)s so far"),
  },
  block: {
    borgo: gettext("keeps the borgo of %(name)s open for good"),
    road: gettext("keeps the road of %(name)s open for good"),
    villa: gettext("keeps the villa of %(name)s open for good"),
  },
  sneak: ngettext(
    "sneaks up on the borgo of %(name)s: %(count)s tile would join you",
    "sneaks up on the borgo of %(name)s: %(count)s tiles would join you",
    count,
  ),
  hinder: ngettext(
    "hinders %(name)s: only %(count)s tile still fits the gap",
    "hinders %(name)s: only %(count)s tiles still fit the gap",
    count,
  ),
  farm: farming(count, points),
  claim: {
    borgo: gettext("takes a free borgo"),
    road: gettext("takes a free road"),
    villa: gettext("takes a villa with %(count)s of 9 tiles"),
  },
  extend: {
    borgo: gettext("grows your borgo to %(count)s tiles"),
    road: gettext("grows your road to %(count)s tiles"),
    villa: gettext("brings your villa to %(count)s of 9 tiles"),
  },
  feed: gettext("raises the worth of your fields by %(points)s"),
  save: ngettext("keeps your last figure in hand", "keeps your last figures in hand", count),
  quiet: gettext("gives nobody else any points"),
});

/**
 * @param {Detail} detail
 * @param {string[]} names
 */
export function adviceWords(detail, names) {
  const { why, region, points, seat, count } = detail;
  const reason = reasons(detail)[why];
  const text = typeof reason === "string" ? reason : reason?.[region ?? ""];
  const name = seat === null ? "" : names[seat];
  return format(text ?? gettext("fits here"), { points, count, name });
}
