import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { say, t } from "../shell/words.js";

/** @import { Balance, PastMatch, ReviewedRound, ReviewNews } from "./messages.js" */

/** The server's review of a match, as it arrives. */
export class Analysis {
  /** @type {Map<number, ReviewedRound>} by number, from 1 */
  rounds = new Map();
  /** @type {Balance[] | null} each side's whole match, once every round is in */
  sides = null;
  /** @type {Map<number, number>} */
  #fractions = new Map();
  /** @type {(() => string) | null} */
  #failure = null;
  #bar = h("progress");
  /** @type {number[]} the rounds that the bar stands for */
  #awaited = [];
  #match;
  #signal;
  #onChange;

  /**
   * @param {PastMatch} match
   * @param {{first: number, signal: AbortSignal, onChange: () => void}} how round `first` is reviewed first
   */
  constructor(match, { first, signal, onChange }) {
    this.#match = match;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#listen(first);
  }

  /** @param {number[]} rounds what stands in for their review: its progress, or why it has stopped */
  status(rounds) {
    this.#awaited = rounds;
    this.#showProgress();
    if (!this.#failure) return h("label", { class: "study-status" }, t("study.review.working"), this.#bar);
    const retry = () => {
      this.#failure = null;
      this.#listen(rounds[0]);
      this.#onChange();
    };
    const why = h("p", { role: "alert" }, this.#failure());
    return h("div", { class: "study-status" }, why, button(t("study.review.retry"), retry));
  }

  /** @param {number} first */
  #listen(first) {
    if (this.#signal.aborted) return;
    const source = new EventSource(`/api/matches/${this.#match.id}/review?first=${first}`);
    this.#signal.addEventListener("abort", () => source.close());
    const end = (/** @type {(() => string) | null} */ failure) => {
      source.close();
      this.#failure = failure;
      this.#onChange();
    };
    source.addEventListener("error", () => end(() => t("shell.failed")));
    source.addEventListener("message", ({ data }) => {
      /** @type {ReviewNews} */
      const news = JSON.parse(data);
      if (news.type === "progress") this.#fractions.set(news.round, news.fraction);
      else if (news.type === "refused") end(() => say(news.text));
      else if (news.type === "round") {
        this.rounds.set(news.round, news);
        this.#onChange();
      } else {
        this.sides = news.sides;
        end(null);
      }
      this.#showProgress();
    });
  }

  #showProgress() {
    const done = this.#awaited.map((round) =>
      this.rounds.has(round) ? 1 : (this.#fractions.get(round) ?? 0),
    );
    this.#bar.value = done.reduce((sum, fraction) => sum + fraction / done.length, 0);
  }
}
