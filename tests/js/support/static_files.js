/** Node's module hook: as on the site, all apps' static folders are one folder. */

const ROOT = new URL("../../../", import.meta.url);
const STATIC_PATH = /^(?:static:|file:.*\/static\/)((lobby|site|borgo|orbit)\/.*)$/;

export function resolve(specifier, context, next) {
  const address = specifier.startsWith(".") ? new URL(specifier, context.parentURL) : specifier;
  const [, path, folder] = STATIC_PATH.exec(address) ?? [];
  if (!path) return next(specifier, context);
  return next(
    new URL(`${folder === "site" ? "lobby" : folder}/static/${path}`, ROOT).href,
    context,
  );
}
