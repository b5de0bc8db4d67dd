import { h } from "../shell/dom.js";
import { suitIcon } from "./art.js";

const SIGNS = "♠♥♦♣";
const MENTION = /([♠♥♦♣](?:10|[2-9AJQK]))/;

/**
 * A sentence with each card that it names, such as "♦10", drawn as a small chip.
 * @param {string} text
 * @param {(plain: string) => (Node | string)[]} [decorate] what to make of the text between the cards
 * @returns {(Node | string)[]}
 */
export function withCards(text, decorate = (plain) => [plain]) {
  return text.split(MENTION).flatMap((part, index) => (index % 2 ? [chip(part)] : decorate(part)));
}

/** @param {string} label */
function chip(label) {
  const suit = "SHDC"[SIGNS.indexOf(label[0])];
  const sign = h("span", { class: "visually-hidden" }, label[0]);
  return h("span", { class: `card-mention suit-${suit}` }, sign, suitIcon(suit), label.slice(1));
}
