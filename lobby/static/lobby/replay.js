/** The replay page of a finished game. */

import { playOn } from "./board/play-on.js";
import { button } from "./frame/controls.js";
import { copyAndTell } from "./frame/copying.js";
import { byId, page, request } from "./frame/page.js";
import { loadGame } from "./frame/stage.js";
import { setPace } from "./frame/tempo.js";
import { addCommonTools } from "./frame/tools.js";
import { gettext } from "./i18n.js";
import { scoreChart } from "./replay/chart.js";
import { Player } from "./replay/player.js";
import { Review } from "./replay/review.js";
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
  if (!mayPlayOn) return;
  const label = gettext("Play on from here");
  const branch = button({ id: "branch", label, icon: "play", run: () => playOn(player.position) });
  list.append(branch);
  player.addEventListener("change", () => {
    branch.toggleAttribute("disabled", player.position === player.last);
  });
}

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
if (page.urls.review) new Review(byId("review"), player, flag);
await player.seek(linkedMove());
byId("loading").remove();
