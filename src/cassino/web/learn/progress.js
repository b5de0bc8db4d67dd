import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "../shell/words.js";

/** @returns {string[]} the names of the lessons that this browser has finished */
export const finishedLessons = () => recall("lessons", []);

/** @param {string} name */
export function finishLesson(name) {
  remember("lessons", [...new Set([...finishedLessons(), name])]);
}

/**
 * How far a list of exercises has got, and the way on.
 * @param {number} done
 * @param {number} count
 * @param {{href: string, label: string}} next
 */
export function courseProgress(done, count, { href, label }) {
  return h(
    "div",
    { class: "course-progress" },
    h("label", {}, t("learn.progress", { done, count }), h("progress", { value: done, max: count })),
    h("a", { class: "button primary", href }, label, icon("next")),
  );
}
