import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { setHeaderAction } from "../shell/header.js";
import { notice, toast } from "../shell/notices.js";
import { remember } from "../shell/storage.js";
import { t } from "../shell/words.js";
import { leavePractice } from "../study/practice.js";
import { cardFan } from "../table/card.js";
import { Game } from "./game.js";
import { openOptions, optionsInForce } from "./options.js";
import { fetchOptionValues } from "./rule-fields.js";
import { followResults } from "./summary.js";
import { offerTutorial } from "./welcome.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */

const [, tableId] = location.pathname.split("/t/");
const company = tableId ? await import("../friends/company.js") : null;

export const styles = [new URL("play.css", import.meta.url), ...(company?.styles ?? [])];

/**
 * The game itself: the player's own table at `/`, any other at `/t/ID`.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { signal }) {
  const game = new Game(tableId, signal);
  /** @type {(() => Child) | null} what stands in the table's place */
  let splash = () => null;
  /** @type {HTMLElement | undefined} */
  let offline;

  const draw = () => {
    game.table.element.hidden = splash !== null;
    fill(cover, splash?.()).hidden = splash === null;
    if (offline) offline.textContent = t("play.offline");
  };
  const drawHeader = () => {
    if (!tableId) setHeaderAction(optionsButton(game));
    else if (game.state?.practice) setHeaderAction(leavePractice());
  };
  const cover = h("div", { class: "splash" });
  root.append(game.table.element, cover);

  const progress = h("progress");
  const cards = cardFan();
  game.on("warming", (fraction) => {
    progress.value = fraction;
    splash = () => {
      progress.ariaLabel = t("play.warming");
      return [cards, h("h2", {}, t("play.warming")), progress, h("p", {}, t("play.warming_help"))];
    };
    draw();
  });
  game.on("state", (state) => {
    // The rules page marks these.
    remember("rules", optionsInForce(state));
    if (splash) drawHeader();
    splash = null;
    draw();
  });
  game.on("status", (status) => {
    if (status === "offline") offline ??= notice(null);
    else {
      offline?.remove();
      offline = undefined;
    }
    if (status === "no_cookie" || status === "no_table") {
      splash = () => [
        h("p", {}, t(`play.${status}`)),
        h("a", { class: "button primary", href: "/" }, t("play.home")),
      ];
    }
    draw();
  });
  signal.addEventListener("abort", () => offline?.remove());

  followResults(game);
  company?.accompany(game, root, signal);
  if (!tableId) offerTutorial(game);
  drawHeader();
  draw();
  return () => {
    drawHeader();
    draw();
  };
}

/** @param {Game} game */
function optionsButton(game) {
  const open = async () => {
    if (game.state) openOptions(game, await fetchOptionValues());
  };
  return button(t("play.options"), () => open().catch(() => toast(t("shell.failed"))), { icon: "sliders" });
}
