/** What the oldest Safari lacks and can do without, each with what happens there. */

export const HARMLESS = {
  "accent-color": "sliders have the system's colour",
  "forced-color-adjust": "Safari never forces colours",
  "scrollbar-color": "scroll bars have the system's colour",
  "scrollbar-width": "scroll bars have the system's width",
  "text-wrap": "lines break where they are full",
  ":-moz-progress-bar": "it stands in a rule of its own, and Safari takes the `-webkit-` one",
  ".notification": "a tap on a push opens the front page, which lists the tables that await you",
  ".saveData": "asked behind `connection?.`; a table's files are then prefetched",
  "[command]": "site/controls.js opens the dialog, by `data-opens`",
  "[commandfor]": "the same",
  "[name=viewport]": "only a Mac ignores it",
  "[rel=manifest]": "a Mac cannot put the site in its Dock",
  "[rel=icon]": "an iPhone shows the `apple-touch-icon`",
  "[rel=modulepreload]": "modules load as they are imported, which is slower",
};
