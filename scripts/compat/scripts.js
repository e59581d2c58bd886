/**
 * Finds the syntax and the APIs in a module that the oldest Safari lacks. There are no types here,
 * so a member is known by its name alone. `feature?.…` passes: that is how to use something newer.
 */

import { parse } from "acorn";
import { ancestor, simple } from "acorn-walk";
import { missingMarkup } from "./markup.js";
import { allMissing, bcd, byName, child, isMissing } from "./support.js";

const SYNTAX = 2023; // Safari 16.4 has all of it, and not 2024's regular expressions
const { api, javascript } = bcd;
const MEMBERS = byName([...Object.values(api), ...Object.values(javascript.builtins)]);
// Where the object is known, a like name on another interface does not excuse a member.
const OWNERS = { navigator: api.Navigator, document: api.Document, window: api.Window };

const globalNamed = (name) =>
  child(javascript.builtins, name) ?? child(api, name) ?? child(api.Window, name);

const read = (source) =>
  parse(source, { ecmaVersion: SYNTAX, sourceType: "module", locations: true });

/** The names that a module gives to its own variables, properties and methods, also in JSDoc. */
export function ownNames(source) {
  const names = new Set();
  const key = ({ key }) => names.add(key.name);
  const id = ({ id }) => names.add(id?.name);
  try {
    simple(read(source), {
      Property: key,
      PropertyDefinition: key,
      MethodDefinition: key,
      Function: id,
      Class: id,
      VariablePattern: ({ name }) => names.add(name),
      ImportSpecifier: ({ local }) => names.add(local.name),
      AssignmentExpression: ({ left }) =>
        left.object?.type === "ThisExpression" && names.add(left.property.name),
    });
  } catch {
    // `checkScript` reports it.
  }
  for (const [, name] of source.matchAll(/@property \{.*\} \[?(\w+)/g)) names.add(name);
  return names;
}

function isMissingMember({ object, property: { name }, computed }, ours) {
  if (computed || (object.property ?? object).name === "style") return false;
  if (["globalThis", "self"].includes(object.name)) return false;
  const isClass = /^[A-Z]/.test(object.name);
  const owner = isClass ? globalNamed(object.name) : child(OWNERS, object.name);
  const member = child(owner, `${name}_static`) ?? child(owner, name);
  return member ? isMissing(member) : !ours.has(name) && allMissing(MEMBERS.get(name));
}

/** The tag and the attributes of a call to dom.js's `html`. */
function markupOf([tag, attributes]) {
  const pairs = (attributes?.properties ?? []).filter(({ key }) => key);
  return missingMarkup(
    tag.value,
    pairs.map(({ key, value }) => ({ name: key.name ?? key.value, value: value.value })),
  );
}

/** @param {Set<string>} ours the `ownNames` of all our modules */
export function checkScript(source, ours) {
  let tree;
  try {
    tree = read(source);
  } catch (error) {
    return [{ what: `this syntax: ${error.message}`, line: error.loc.line }];
  }
  const found = [];
  const report = (what, node) => found.push({ what, line: node.loc.start.line });
  const isGuarded = (node, parents) => {
    const parent = parents.at(-2);
    return parent.optional && (parent.object === node || parent.callee === node);
  };
  const local = ownNames(source);
  ancestor(tree, {
    Identifier(node) {
      if (!local.has(node.name) && isMissing(globalNamed(node.name))) report(node.name, node);
    },
    MemberExpression(node, parents) {
      if (isMissingMember(node, ours) && !isGuarded(node, parents))
        report(`.${node.property.name}`, node);
    },
    CallExpression(node) {
      const [{ value: first } = {}] = node.arguments;
      const callee = node.callee.property?.name ?? node.callee.name;
      if (callee === "html") for (const what of markupOf(node.arguments)) report(what, node);
      if (callee === "addEventListener" && allMissing(MEMBERS.get(`${first}_event`)))
        report(`the event ${first}`, node);
      if (/^(querySelector(All)?|closest|matches)$/.test(callee) && typeof first === "string") {
        for (const [, name] of first.matchAll(/:([a-z-]+)/g))
          if (isMissing(child(bcd.css.selectors, name))) report(`:${name}`, node);
      }
    },
  });
  return found;
}
