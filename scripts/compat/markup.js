/** Finds the elements and attributes in a template that the oldest Safari lacks. */

import { parseFragment } from "parse5";
import { bcd, child, isMissing } from "./support.js";

const { elements, global_attributes: globals } = bcd.html;
const TEMPLATE_TAGS = /\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}/g;

/** What is missing of an element with these attributes, each a name and a value. */
export function missingMarkup(tag, attributes) {
  const element = child(elements, tag);
  if (isMissing(element)) return [`<${tag}>`];
  return attributes.flatMap(({ name, value }) => {
    const attribute = child(element, name) ?? child(globals, name);
    if (isMissing(attribute)) return [`[${name}]`];
    const variant = child(attribute, value) ?? child(element, `${name}_${value}`);
    return isMissing(variant) ? [`[${name}=${value}]`] : [];
  });
}

function* faults({ tagName, attrs, childNodes = [], content, sourceCodeLocation }) {
  for (const what of tagName ? missingMarkup(tagName, attrs) : [])
    yield { what, line: sourceCodeLocation?.startLine };
  for (const node of content?.childNodes ?? childNodes) yield* faults(node);
}

export function checkMarkup(source) {
  const markup = source.replace(TEMPLATE_TAGS, " ");
  return [...faults(parseFragment(markup, { sourceCodeLocationInfo: true }))];
}
