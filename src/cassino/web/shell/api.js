import { say, t } from "./words.js";

/** @import { Texts } from "./words.js" */

/** The server said no, and why. */
export class Refusal extends Error {
  /** @param {{code: string, text: Texts}} refused */
  constructor({ code, text }) {
    super(code);
    this.text = text;
  }
}

/**
 * Get JSON from the server, or post `body` to it.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export function request(path, body) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  return send(path, body === undefined ? {} : post);
}

/**
 * Any other request that is answered in JSON.
 * @param {string} path
 * @param {RequestInit} how
 * @returns {Promise<any>}
 */
export async function send(path, how) {
  const response = await fetch(path, how);
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** @param {unknown} error from `request`, as a sentence for the player */
export const whyFailed = (error) => (error instanceof Refusal ? say(error.text) : t("shell.failed"));
