/** As much of a browser as the table's connection needs, with timers that a test moves. */

export { load } from "../support/page.js";

let listeners = {};
const listen = (name, listener) => {
  listeners[name] = [...(listeners[name] ?? []), listener];
};

export function fire(name) {
  for (const listener of listeners[name] ?? []) listener({});
}

Object.assign(document, {
  hidden: false,
  addEventListener: listen,
  getElementById: () => ({ textContent: '{"showingFactor": 1}' }),
  body: { style: { setProperty() {} } },
});
globalThis.addEventListener = listen;
globalThis.location = { protocol: "http:", host: "site.test" };

/** Lets promises settle. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Begins a test on a fresh page. Returns the function that lets milliseconds pass. */
export function freshPage(t) {
  listeners = {};
  document.hidden = false;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  return async (ms) => {
    for (let passed = 0; passed < ms; passed += 100) {
      t.mock.timers.tick(100);
      await settle();
    }
  };
}
