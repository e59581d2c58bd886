/** Finds what a style sheet uses that the oldest Safari lacks. */

import { generate, parse, walk } from "css-tree";
import { allMissing, bcd, byName, child, isMissing, isSupported } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = bcd.css;
const TYPES = byName([types], 3);
const UNITS = byName([types.length]);
const RELATIVE_COLOURS = /^(rgb|hsl|hwb|(ok)?l(ab|ch)|color)$/;

/** A property that Safari knows only with a prefix passes if that form stands beside it. */
function isCovered(property, block) {
  const hasPrefixed = block?.children.some((other) => other.property === `-webkit-${property}`);
  return hasPrefixed && isSupported(properties[property], "-webkit-");
}

/** Where the whole property is missing, that is the one fault. */
const isMissingValue = (property, name) => !isMissing(property) && isMissing(child(property, name));

/** The rule must say so itself, since no element is known here. */
const isGridOrFlex = (block) =>
  block.children.some((each) => each.property === "display" && /grid|flex/.test(generate(each)));

function fault(node, { declaration, block, rule, atrule, atrulePrelude }) {
  const { type, name, property } = node;
  switch (type) {
    case "Declaration":
      if (/^(align|place)-content$/.test(property) && !isGridOrFlex(block))
        return isMissing(properties["align-content"].context_block) && `${property} in a block`;
      return isMissing(child(properties, property)) && !isCovered(property, block) && property;
    case "Identifier":
      return (
        isMissingValue(child(properties, declaration?.property), name) &&
        `${declaration.property}: ${name}`
      );
    case "Function":
      if (RELATIVE_COLOURS.test(name) && node.children.first?.name === "from")
        return isMissing(types.color[name].relative_syntax) && `${name}(from)`;
      return allMissing(TYPES.get(name)) && `${name}()`;
    case "Dimension":
      return allMissing(UNITS.get(node.unit)) && `the unit ${node.unit}`;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return isMissing(child(selectors, name)) && `:${name}`;
    case "Feature":
      return atrulePrelude && isMissing(child(atRules.media, name)) && `(${name})`;
    case "FeatureFunction":
      return `@${atrule.name} ${node.feature}()`;
    case "Atrule":
      return rule ? "nesting" : isMissing(child(atRules, name)) && `@${name}`;
    case "Rule":
      return rule && "nesting";
    case "Raw":
      return !declaration && `what cannot be parsed: ${node.value.split("\n")[0]}`;
  }
}

/** Rules under `@supports` are left out: that is how to use something newer. */
export function checkStyles(source) {
  const found = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const what = fault(node, this);
    if (what) found.push({ what, line: node.loc.start.line });
  });
  return found;
}
