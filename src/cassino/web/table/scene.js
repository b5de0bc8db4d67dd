// The shapes of server/messages/scene.py, where each field is explained, and questions about them.

/** @import { Texts } from "../shell/words.js" */

/**
 * @typedef {{players: number, teams: boolean, target: number | null, sweeps: boolean, builds: boolean,
 *   faces: string, ties: string, flip: boolean}} Rules
 * @typedef {{card: string, kind: "capture" | "build" | "trail", take: string[], value: number | null}} Move
 * @typedef {{move: Move, groups: string[][], number: number | null, points: number, sweep: boolean,
 *   raises: boolean, multiple: boolean}} Play
 * @typedef {{card: string, capture: Play | null, builds: Play[], trail: Play | null,
 *   trail_refusal: Texts | null}} CardPlays
 * @typedef {{plays: Play[], reason: Texts | null}} Choices
 * @typedef {{value: number, owner: number, raisable: boolean, cards: string[]}} Build
 * @typedef {{seat: number, play: Play, flipped: boolean, dealt: boolean, leftovers: string[],
 *   leftovers_to: number | null}} LogEntry
 * @typedef {{seats: number[], cards: number, spades: number, scoring_cards: string[], sweeps: number,
 *   total: number}} Tally
 * @typedef {{rules: Rules, seat: number | null, dealer: number, turn: number | null, hand: string[],
 *   hand_sizes: number[], pile_sizes: number[], stock_size: number, loose: string[], builds: Build[],
 *   flipped: string | null, plays: CardPlays[], tallies: Tally[], deals_left: number,
 *   last_capturer: number | null, log: LogEntry[]}} Scene
 * @typedef {{sides: {items: Record<string, number>, points: number, total: number}[], match_over: boolean,
 *   winner: number | null}} Result
 *
 * @typedef {object} Frame A scene and how to look at it.
 * @property {Scene} scene
 * @property {number} viewpoint the seat at the bottom
 * @property {string[][] | null} hands every seat's cards, when they lie face up
 *
 * @typedef {(seat: number) => string} Namer
 */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export const sideOf = (scene, seat) => scene.tallies.findIndex((tally) => tally.seats.includes(seat));

/** @param {number} side */
export const sideColour = (side) => `var(--side-${side})`;

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export const seatColour = (scene, seat) => sideColour(sideOf(scene, seat));

/**
 * Every seat in playing order.
 * @param {Scene} scene
 * @param {number} first
 */
export const seatsFrom = ({ rules: { players } }, first) =>
  Array.from({ length: players }, (_, step) => (first + step) % players);

/**
 * What can be picked on the table: a loose card by itself, a build whole.
 * @param {Scene} scene
 */
export const piecesOf = (scene) => [
  ...scene.loose.map((card) => [card]),
  ...scene.builds.map((b) => b.cards),
];

/**
 * The same for equal moves, whatever the order of their cards.
 * @param {Move} move
 */
export const moveKey = ({ card, kind, take, value }) => [card, kind, value, ...take.toSorted()].join(" ");

/**
 * A scene's totals are from before its round; once that is scored, the seats show the new ones.
 * @param {Scene} scene
 * @param {Result | null} result
 */
export function withFinalTotals(scene, result) {
  if (!result) return scene;
  return {
    ...scene,
    tallies: scene.tallies.map((tally, side) => ({ ...tally, total: result.sides[side].total })),
  };
}
