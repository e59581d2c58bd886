/** Fetches a table's files while the visitor reads, so that the click finds them in the cache. */

/** One after the other, so that a click meanwhile has the line almost to itself. */
async function prefetch() {
  /** @type {string[]} */
  const urls = JSON.parse(document.getElementById("prefetch")?.textContent ?? "[]");
  // Safari ignores <link rel="prefetch">.
  for (const url of urls) await (await fetch(url, { priority: "low" })).arrayBuffer();
}

const savesData = /** @type {any} */ (navigator).connection?.saveData;
// What fails here is fetched by the table itself.
if (!savesData) addEventListener("load", () => prefetch().catch(() => {}));
