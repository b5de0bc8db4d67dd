/** @import { IconName } from "./icons.js" */
/** @import { Screen } from "./router.js" */

/**
 * Every screen, by the first part of its address: `#/review/12` loads `review` with the arguments ["12"].
 * `title` is a catalogue key. A route with an icon stands in the menu, in this order.
 * @type {Record<string, {title: string, icon?: IconName, load: () => Promise<Screen>}>}
 */
export const ROUTES = {
  "": { title: "menu.play", icon: "cards", load: () => import("../play/screen.js") },
  friends: { title: "friends.title", icon: "people", load: () => import("../friends/screen.js") },
  learn: { title: "learn.title", icon: "sprout", load: () => import("../learn/tutorial.js") },
  rules: { title: "rulebook.menu", icon: "book", load: () => import("../learn/rules.js") },
  puzzles: { title: "study.puzzles.title", icon: "puzzle", load: () => import("../study/puzzles.js") },
  history: { title: "study.history.title", icon: "clock", load: () => import("../study/history.js") },
  review: { title: "study.review.title", load: () => import("../study/review.js") },
  replay: { title: "study.replay.title", load: () => import("../study/replay.js") },
};
