import { cardBack, cardFace } from "../cards/art.js";
import { h } from "../shell/dom.js";
import { cardName } from "./notation.js";

/** @import { Rules } from "./scene.js" */

/**
 * @param {string} code
 * @param {Rules} rules
 */
export const faceUnder = (code, rules) => cardFace(code, { royal: rules.faces === "royal" });

/**
 * A card that is only looked at.
 * @param {string} code
 * @param {Rules} rules
 */
export function shownCard(code, rules) {
  const props = { class: "card", "data-card": code, role: "img", "aria-label": cardName(code) };
  return h("span", props, faceUnder(code, rules));
}

/**
 * A card that can be chosen.
 * @param {string} code
 * @param {Rules} rules
 * @param {() => void} onclick
 */
export function cardButton(code, rules, onclick) {
  const props = { type: "button", class: "card", "data-card": code, "aria-label": cardName(code), onclick };
  return h("button", props, faceUnder(code, rules));
}

export const hiddenCard = () => h("span", { class: "card" }, cardBack());
