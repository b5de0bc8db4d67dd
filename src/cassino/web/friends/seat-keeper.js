import { fill, h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { onLanguage, t } from "../shell/words.js";
import { awaitsYou } from "./consent.js";

/** @import { Connection } from "../play/connection.js" */
/** @import { Game } from "../play/game.js" */
/** @import { State } from "../play/messages.js" */

/** @type {AbortController | undefined} the time spent on other screens */
let errand;

/**
 * Someone who looks up a rule hasn't left the table: their socket stays open until the game screen has a new one.
 * @param {Game} game
 */
export function keepSeat(game) {
  game.on("state", () => errand?.abort());
  game.onLeave = (connection) => {
    if (game.state?.kind !== "friends" || game.state.you === null) return connection.end();
    errand = new AbortController();
    callBack(connection, game.state, errand.signal);
  };
}

/**
 * Show the way back for as long as the others are waiting for this player.
 * @param {Connection} connection
 * @param {State} state
 * @param {AbortSignal} signal
 */
function callBack(connection, state, signal) {
  const call = notice(null);
  let latest = state;
  const draw = () => {
    const isTheirTurn = latest.can.includes("make_move");
    fill(call, h("a", { href: "#/" }, t(isTheirTurn ? "presence.your_turn" : "presence.awaited")));
    call.hidden = !isTheirTurn && !awaitsYou(latest);
  };
  // Whoever steps out on their own turn knows it, so the call waits for news.
  call.hidden = true;
  connection.listener = {
    onStatus: () => {},
    onMessage: (message) => {
      if (message.type !== "state") return;
      latest = message;
      draw();
    },
  };
  onLanguage(() => call.hidden || draw(), signal);
  signal.addEventListener("abort", () => {
    call.remove();
    connection.end();
  });
}
