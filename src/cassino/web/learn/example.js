// The rules page's pictures: a hand, a table, and the cards of one move picked out.

import { cardFace } from "../cards/art.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/words.js";
import { cardName } from "../table/notation.js";
import { readable } from "./readings.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * @typedef {object} Example
 * @property {string[]} hand
 * @property {string[]} table
 * @property {{value: number, owner: number, cards: string[]}[]} builds
 * @property {{card: string, kind: string, take: string[], value?: number}} move
 * @property {boolean} legal
 * @property {boolean} [flipped] the one card in `hand` was turned up from the stock
 * @property {{faces?: string}} [rules]
 */

/**
 * @param {string} code
 * @param {{royal?: boolean, chosen?: boolean}} [options]
 */
export function picturedCard(code, { royal = false, chosen = false } = {}) {
  const label = chosen ? t("rulebook.chosen", { card: cardName(code) }) : cardName(code);
  const props = { class: "pictured-card", role: "img", "aria-label": label, "data-chosen": chosen };
  return h("span", props, cardFace(code, { royal }));
}

/**
 * @param {Example} example
 * @param {Child} caption
 */
export function exampleFigure({ hand, table, builds, move, legal, flipped, rules }, caption) {
  const involved = [move.card, ...move.take];
  /** @param {string} code */
  const card = (code) =>
    picturedCard(code, { royal: rules?.faces === "royal", chosen: involved.includes(code) });
  const piles = builds.map(({ value, owner, cards }) =>
    h(
      "span",
      { class: "pictured-build" },
      cards.map(card),
      h("b", {}, t(owner === 0 ? "rulebook.own_build" : "rulebook.other_build", { value })),
    ),
  );
  const action = t(`rulebook.move_${move.kind}`, { value: move.value ?? "" });
  return h(
    "figure",
    { class: "example", "data-legal": String(legal) },
    h(
      "div",
      { class: "example-felt" },
      zone(t(flipped ? "rulebook.turned_up" : "rulebook.hand"), hand.map(card)),
      zone(t("rulebook.table"), [...piles, ...table.map(card)]),
    ),
    h(
      "figcaption",
      {},
      h(
        "b",
        { class: "example-verdict" },
        icon(legal ? "check" : "close"),
        h("span", {}, readable(t(legal ? "rulebook.allowed" : "rulebook.forbidden", { action }))),
      ),
      caption,
    ),
  );
}

/**
 * @param {string} name
 * @param {HTMLElement[]} cards
 */
const zone = (name, cards) =>
  h(
    "div",
    { class: "example-zone" },
    h("small", {}, readable(name)),
    h("div", { class: "pictured-cards" }, cards),
  );
