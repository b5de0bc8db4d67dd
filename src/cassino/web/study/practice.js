// Playing on from a moment of a past match, at a table of its own.

import { request, whyFailed } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { toast } from "../shell/notices.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "../shell/words.js";

/** @import { PastMatch } from "./messages.js" */

/**
 * @param {PastMatch} match
 * @param {{round: number, step: number, seat: number}} from
 */
export async function practise({ id }, from) {
  try {
    const { table } = await request(`/api/matches/${id}/practice`, from);
    remember("practised", `review/${id}/${from.round}`);
    location.assign(`/t/${table}`);
  } catch (error) {
    toast(whyFailed(error));
  }
}

/** For a practice table's header: the way back to the review, and from there to the player's own game. */
export function leavePractice() {
  const href = `/#/${recall("practised", "history")}`;
  return h("a", { class: "button", href }, icon("back"), t("study.practice.leave"));
}
