import { button } from "./controls.js";
import { closeSheets } from "./dialog.js";
import { fill, h } from "./dom.js";
import { setHeaderAction } from "./header.js";
import { ROUTES } from "./routes.js";
import { onLanguage, t } from "./words.js";

/**
 * @typedef {object} Visit
 * @property {string[]} args the parts of the address after the screen's name
 * @property {AbortSignal} signal aborted when the screen is left
 *
 * @typedef {object} Screen
 * @property {URL[]} [styles] loaded before the screen is shown
 * @property {(root: HTMLElement, visit: Visit) => unknown} mount fills `root`. If it returns a function, or a
 *   promise of one, a change of language calls that; otherwise the screen is mounted afresh.
 */

let leaving = new AbortController();
/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/** @param {string} path such as "review/12", or "" for the game */
export function go(path) {
  location.hash = `/${path}`;
}

/** @param {HTMLElement} main */
export function startRouter(main) {
  addEventListener("hashchange", () => visit(main));
  return visit(main);
}

/** @param {HTMLElement} main */
async function visit(main) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name = "", ...args] = location.hash.split("/").slice(1);
  if (!Object.hasOwn(ROUTES, name)) return location.replace("#/");
  const route = ROUTES[name];
  const root = h("div", { class: "screen", "data-screen": name || "play" });
  const entitle = () => {
    document.title = `${t(route.title)} · ${t("shell.name")}`;
  };
  /** @type {unknown} */
  let redraw;
  onLanguage(entitle, signal);
  onLanguage(() => (typeof redraw === "function" ? redraw() : visit(main)), signal);
  entitle();
  closeSheets();
  setHeaderAction(null);
  try {
    const screen = await route.load();
    await Promise.all((screen.styles ?? []).map(loadStyleSheet));
    if (signal.aborted) return;
    fill(main, root);
    redraw = await screen.mount(root, { args, signal });
  } catch (error) {
    if (signal.aborted) return;
    fill(main, failure());
    throw error;
  }
}

function failure() {
  const retry = button(t("shell.retry"), () => location.reload(), { kind: "primary" });
  return h("div", { class: "splash", role: "alert" }, h("p", {}, t("shell.failed")), retry);
}

/** @param {URL} url */
function loadStyleSheet({ href }) {
  if (!styleSheets.has(href)) {
    const loading = new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    styleSheets.set(href, loading);
  }
  return styleSheets.get(href);
}
