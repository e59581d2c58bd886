/** The replay page of a finished game. */

import { playOn } from "./board/play-on.js";
import { button } from "./frame/controls.js";
import { copyAndTell } from "./frame/copying.js";
import { setDrawer } from "./frame/drawer.js";
import { byId, page, request } from "./frame/page.js";
import { loadGame } from "./frame/stage.js";
import { setPace } from "./frame/tempo.js";
import { addCommonTools } from "./frame/tools.js";
import { gettext } from "./i18n.js";
import { scoreChart } from "./replay/chart.js";
import { Learning } from "./replay/learning.js";
import { MasterReview } from "./replay/master-review.js";
import { MoveBar } from "./replay/move-bar.js";
import { Player } from "./replay/player.js";
import { Review } from "./replay/review.js";
import { Summary } from "./replay/summary.js";
import { addTransport, linkedMove, linkTo } from "./replay/transport.js";
import { verifyDeal } from "./replay/verify.js";

/** @param {Player} player */
function addActions(player) {
  const share = () => copyAndTell(linkTo(player.position));
  const { record, deal, play_on: mayPlayOn } = page.urls;
  const list = byId("replay-actions");
  list.append(
    button({ id: "link", label: gettext("Link to this position"), icon: "link", run: share }),
    button({ id: "record", label: gettext("Download record"), icon: "download", href: record }),
  );
  if (deal) {
    const label = gettext("Verify the deal");
    list.append(button({ id: "verify", label, icon: "shield", run: verifyDeal }));
  }
  if (page.urls.analysis) {
    const label = gettext("Analysis board");
    const link = button({ id: "analyse", label, icon: "target", href: page.urls.analysis });
    list.append(link);
    player.addEventListener("change", () => {
      link.setAttribute("href", `${page.urls.analysis}?move=${player.position}`);
    });
  }
  if (!mayPlayOn) return;
  const label = gettext("Play on from here");
  const branch = button({ id: "branch", label, icon: "play", run: () => playOn(player.position) });
  list.append(branch);
  player.addEventListener("change", () => {
    branch.toggleAttribute("disabled", player.position === player.last);
  });
}

/** @type {(player: Player, atOnce: boolean) => Promise<void>} */
async function addMasterReview(player, atOnce) {
  const { you, seats } = player.film;
  const firstPerson = seats.findIndex(({ computer }) => !computer);
  const review = new MasterReview(you ?? Math.max(0, firstPerson));
  const bar = new MoveBar(player, review);
  const learning = new Learning(player, review);
  new Summary(player, review, {
    show: (number) => bar.show(number),
    learn: () => learning.start(),
  });
  await review.poll();
  if (atOnce && review.status !== "finished") await bar.start();
}

// The end board asks for the review so. A link to a position must not pass that on.
const atOnce = location.hash === "#review";
if (atOnce) history.replaceState(null, "", location.pathname + location.search);

setPace({});
addCommonTools();
const [mount, film] = await Promise.all([
  loadGame(),
  request(page.urls.frames).then((response) => response.json()),
]).catch((error) => {
  byId("loading").firstElementChild?.replaceChildren(error.message);
  throw error;
});

const player = new Player(mount, film);
addTransport(player);
addActions(player);
const { chart, flag } = scoreChart(player);
byId("scores").append(chart);
const storedOnly = Boolean(page.urls.chances);
if (page.urls.review) new Review(byId("strong-review"), player, flag, { storedOnly, atOnce });
if (page.urls.chances) addMasterReview(player, atOnce);
if (atOnce) setDrawer(true);
await player.seek(linkedMove() || (atOnce ? player.last : 0));
byId("loading").remove();
