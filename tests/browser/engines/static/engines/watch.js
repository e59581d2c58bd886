/** Notes every script error of a page, where it outlasts the page. */

window.takeScriptErrors = () => {
  const errors = JSON.parse(sessionStorage.scriptErrors ?? "[]");
  sessionStorage.removeItem("scriptErrors");
  return errors;
};

function note(error) {
  const errors = [...window.takeScriptErrors(), `${location.pathname}: ${error}`];
  sessionStorage.scriptErrors = JSON.stringify(errors);
}

addEventListener(
  "error",
  ({ target, message, filename, lineno }) => {
    if (target === window) note(`${message} at ${filename}:${lineno}`);
    else if (target instanceof HTMLScriptElement) note(`${target.src} did not load`);
  },
  { capture: true },
);
addEventListener("unhandledrejection", ({ reason }) => note(reason));
addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
  note(`${violatedDirective} forbids ${blockedURI}`),
);
