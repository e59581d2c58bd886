/** Django's JavaScript catalogue, which the page loads first, as a module. */

const catalogue = /** @type {any} */ (globalThis).django;

/** @type {(text: string) => string} */
export const gettext = (text) => catalogue.gettext(text);

/** @type {(one: string, many: string, count: number) => string} */
export const ngettext = (one, many, count) => catalogue.ngettext(one, many, count);

/** @type {(context: string, text: string) => string} */
export const pgettext = (context, text) => catalogue.pgettext(context, text);

/**
 * Fills in `%(name)s`.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function format(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}
