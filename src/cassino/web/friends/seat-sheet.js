import { button } from "../shell/controls.js";
import { openSheet } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/words.js";
import { form, ownNameField, submitButton } from "./name.js";
import { hasPartners, LEVELS, occupant, seatsWhere } from "./people.js";

/** @import { Game } from "../play/game.js" */
/** @import { State } from "../play/messages.js" */
/** @import { Child } from "../shell/dom.js" */

/** @typedef {(type: string, fields: Record<string, unknown>) => void} Send */

/**
 * The host arranges any seat; a guest has their own, and may move to an empty one.
 * @param {State} state
 * @param {number} seat
 */
export const hasSeatActions = ({ you, can, seats }, seat) =>
  you !== null && (can.includes("set_seat") || seat === you || seats[seat].kind === "empty");

/**
 * What can be done with one seat in the lobby.
 * @param {Game} game
 * @param {number} seat
 */
export function openSeatSheet(game, seat) {
  const { state } = game;
  const { you, seats, can } = state;
  if (you === null) return;
  /** @type {Send} */
  const send = (type, fields) => {
    sheet.close();
    game.send(type, fields);
  };
  const { name } = seats[you];
  const rename = (/** @type {Record<string, unknown>} */ fields) => send("sit", fields);
  const moveHere = () => send("sit", { name, seat });
  const sheet = openSheet({
    title: t("lobby.seat", { number: seat + 1 }),
    name: "seat",
    body: [
      occupant(state, seat),
      seat === you &&
        form({ class: "name-form" }, rename, ownNameField(name), submitButton(t("lobby.rename"))),
      can.includes("set_seat") && hostsChoices(state, you, seat, send),
    ],
    actions:
      !can.includes("set_seat") &&
      seat !== you &&
      button(t("lobby.move_here"), moveHere, { kind: "primary" }),
  });
  // If someone sits down meanwhile, a button meant for the empty seat must not unseat them.
  const occupancy = (/** @type {State} */ { seats: { [seat]: now }, phase }) =>
    [phase, now?.kind, now?.name].join();
  const stop = game.on("state", (next) => occupancy(next) === occupancy(state) || sheet.close());
  sheet.addEventListener("close", stop);
}

/**
 * @param {State} state
 * @param {number} you
 * @param {number} seat
 * @param {Send} send
 */
function hostsChoices(state, you, seat, send) {
  const { kind, level, side } = state.seats[seat];
  const swapWith = (/** @type {number} */ second) => () => send("swap_seats", { first: seat, second });
  const put = (/** @type {string | null} */ next) => () => send("set_seat", { seat, level: next });
  const levels = LEVELS.map((each) =>
    button(t(`option.level.${each}`), put(each), { "aria-pressed": each === level }),
  );
  const swaps = seatsWhere(state, (_, other) => other !== seat).map((other) =>
    button([occupant(state, other), icon("swap")], swapWith(other), { "data-swap": other }),
  );
  const isOpponent = hasPartners(state) && kind !== "empty" && side !== state.seats[you].side;
  const shortcuts = [
    isOpponent && button(t("lobby.make_partner"), swapWith((you + 2) % 4), { icon: "people" }),
    seat !== you && kind !== "empty" && button(t("lobby.vacate"), put(null), { icon: "close" }),
  ];
  return [
    kind !== "human" &&
      group(t(kind === "empty" ? "lobby.put_computer" : "option.level.name"), "choices", levels),
    group(t("lobby.swap"), "swaps", swaps),
    shortcuts.some(Boolean) && h("div", { class: "field" }, h("div", { class: "choices" }, shortcuts)),
  ];
}

/**
 * @param {string} name
 * @param {string} classes
 * @param {Child} buttons
 */
const group = (name, classes, buttons) =>
  h(
    "fieldset",
    { class: "field" },
    h("legend", { class: "field-name" }, name),
    h("div", { class: classes }, buttons),
  );
