/** Tells the server this device's time zone, in which it then writes every time. */

const A_YEAR = 365 * 24 * 3600;
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const secure = location.protocol === "https:" ? "; secure" : "";

if (timeZone) {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no Cookie Store API.
  document.cookie = `zone=${timeZone}; path=/; max-age=${A_YEAR}; samesite=lax${secure}`;
}
