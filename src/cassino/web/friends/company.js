import { button } from "../shell/controls.js";
import { patch } from "../shell/dom.js";
import { setHeaderAction } from "../shell/header.js";
import { onLanguage, t } from "../shell/words.js";
import { followProposals, proposalLine } from "./consent.js";
import { coverHands } from "./cover.js";
import { Lobby } from "./lobby.js";
import { followPresence, presenceLine } from "./presence.js";
import { keepSeat } from "./seat-keeper.js";
import { openTableSheet } from "./table-sheet.js";

/** @import { Game } from "../play/game.js" */

export const styles = [new URL("company.css", import.meta.url)];

/**
 * Add to the game screen what several people need: the lobby, consent, who is here, and the covered hand.
 * @param {Game} game which has had no state yet
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function accompany(game, root, signal) {
  const lobby = new Lobby(game, root, signal);
  const lines = () => (game.state.kind === "friends" ? [proposalLine(game), presenceLine(game)] : []);
  const headerButton = () => button(t("company.table"), () => openTableSheet(game), { icon: "people" });
  const draw = () => {
    if (!game.state || game.state.kind === "solo") return;
    lobby.draw();
    patch(game.scoreNote, lines());
  };
  const drawHeader = () => game.state && game.state.kind !== "solo" && setHeaderAction(headerButton());

  game.idle.push(lines);
  game.on("state", () => {
    if (!game.previous) drawHeader();
    draw();
  });
  onLanguage(drawHeader, signal);
  onLanguage(draw, signal);
  followProposals(game);
  followPresence(game);
  keepSeat(game);
  coverHands(game, signal);
}
