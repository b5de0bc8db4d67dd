// Card faces and backs, 100 by 140 units. Rank, suit and badge share the left edge, so a card can be read
// when another covers the rest of it. The pictures are decorative: whoever shows one gives it a name.

import { COURTS } from "./courts.js";
import { box, disc, glyph, path, pip, shape } from "./shapes.js";

const INDEX_X = 21.5;
const PANEL_X = 68;
const STAR =
  "M21.5 101.0L27.7 109.4L37.7 112.7L31.6 121.3L31.5 131.8L21.5 128.6L11.5 131.8L11.4 121.3L5.3 112.7L15.3 109.4Z";

/** @param {number[]} rows */
const pairs = (...rows) => rows.flatMap((y) => [-1, 1].map((column) => [column, y]));
/** @param {number[]} rows */
const middles = (...rows) => rows.map((y) => [0, y]);

/**
 * Each pip's column and its height from the middle of the card.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: middles(-36, 36),
  3: middles(-41, 0, 41),
  4: pairs(-42, 42),
  5: [...pairs(-42, 42), ...middles(0)],
  6: pairs(-44, 0, 44),
  7: [...pairs(-46, 0, 46), ...middles(-23)],
  8: [...pairs(-46, 0, 46), ...middles(-23, 23)],
  9: [...pairs(-49, -17, 17, 49), ...middles(0)],
  T: [...pairs(-49, -16, 16, 49), ...middles(-32.5, 32.5)],
};

/** @type {Record<string, string>} */
const BADGES = { TD: "2", "2S": "1", AS: "1", AH: "1", AD: "1", AC: "1" };

/** @type {Record<string, string>} */
const ROYAL_NUMBERS = { J: "11", Q: "12", K: "13" };

/**
 * @param {string} classes
 * @param {SVGElement[]} parts
 */
const card = (classes, ...parts) =>
  shape("svg", { class: `card-art ${classes}`, viewBox: "0 0 100 140", "aria-hidden": "true" }, ...parts);

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (rank in COURTS) return [shape("g", { transform: `translate(${PANEL_X} 52)` }, ...COURTS[rank](suit))];
  if (rank === "A") return [pip(suit, PANEL_X, 70, 50)];
  const places = PIPS[rank];
  const size = places.length <= 3 ? 33 : places.length <= 6 ? 23.5 : 20;
  return places.map(([column, y]) => pip(suit, PANEL_X + 13.5 * column, 70 + y, y > 0 ? -size : size));
}

/**
 * A star, because a plus sign would read as part of the sum that a child is working out.
 * @param {string} points
 */
const badge = (points) => [path("badge", STAR), glyph(points, INDEX_X, 118, 12.5, "badge-digit")];

/** @param {string} digits */
const royalNumber = ([tens, units]) => [
  box("suit", 5, 103, 33, 31, 6),
  glyph(tens, 14.5, 118.5, 18, "royal-digit"),
  glyph(units, 27, 118.5, 18, "royal-digit"),
];

/**
 * @param {string} code Rank then suit, such as "TD".
 * @param {{royal?: boolean, large?: boolean}} [options] `royal` prints 11, 12 and 13 on the court cards;
 *   `large` gives the whole face to the rank and one pip, for weaker eyes.
 */
export function cardFace(code, { royal = false, large = false } = {}) {
  const [rank, suit] = code;
  const marks = [
    ...(code in BADGES ? badge(BADGES[code]) : []),
    ...(royal && rank in ROYAL_NUMBERS ? royalNumber(ROYAL_NUMBERS[rank]) : []),
  ];
  const face = large
    ? [glyph(rank, 50, 42, 54, "rank"), pip(suit, marks.length > 0 ? PANEL_X : 50, 106, 48)]
    : [
        box("panel", 41, 6, 54, 128, 5),
        glyph(rank, INDEX_X, 28, 34, "rank"),
        pip(suit, INDEX_X, 69, 29),
        ...picture(rank, suit),
      ];
  return card(`suit-${suit}`, box("card", 0.5, 0.5, 99, 139, 9), ...face, ...marks);
}

/** Overlapping circles, the shippō pattern of Japanese cloth, as one path. */
function lattice() {
  const circles = [];
  for (let x = 10; x < 90; x += 20) {
    for (let y = 10; y < 130; y += 20) {
      circles.push(`M${x} ${y + 10}a10 10 0 0 1 20 0a10 10 0 0 1-20 0`);
      circles.push("a10 10 0 0 0 10-10a10 10 0 0 0 10 10a10 10 0 0 0-10 10a10 10 0 0 0-10-10");
    }
  }
  return circles.join("");
}

export function cardBack() {
  return card(
    "card-art-back",
    box("card", 0.5, 0.5, 99, 139, 9),
    box("cloth", 5, 5, 90, 130, 5.5),
    path("lattice", lattice()),
    disc("crest", 50, 70, 19),
    pip("D", 50, 70, 23, "gold"),
  );
}

/**
 * A suit to stand in a line of text, one em tall.
 * @param {string} suit One of S, H, D and C.
 */
export function suitIcon(suit) {
  const attributes = { class: `suit-icon suit-${suit}`, viewBox: "0 0 100 108", "aria-hidden": "true" };
  return shape("svg", attributes, pip(suit, 50, 54, 100));
}
