import { button, iconButton } from "./controls.js";
import { openSheet } from "./dialog.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { ROUTES } from "./routes.js";
import { openSettings } from "./settings-sheet.js";
import { chooseLanguage, language, onLanguage, t } from "./words.js";

const action = h("div", { class: "header-action" });

/** @param {HTMLElement | null} control for the top right corner; null puts the way back to the game there */
export function setHeaderAction(control) {
  fill(action, control ?? h("a", { class: "button", href: "#/" }, icon("cards"), t("shell.back_to_game")));
}

/** @param {HTMLElement} header */
export function startHeader(header) {
  const switcher = button(null, switchLanguage, { class: "button quiet language" });
  const draw = () => {
    switcher.lang = otherLanguage();
    fill(switcher, icon("globe"), t("shell.other_language"));
    fill(
      header,
      iconButton("menu", t("shell.menu"), openMenu),
      h("h1", {}, t("shell.name")),
      switcher,
      action,
    );
    if (action.querySelector("a[href='#/']")) setHeaderAction(null);
  };
  onLanguage(draw);
  draw();
}

const otherLanguage = () => (language() === "ja" ? "en" : "ja");

function switchLanguage() {
  chooseLanguage(otherLanguage()).catch(() => toast(t("shell.failed")));
}

function openMenu() {
  const close = () => menu.close();
  const links = Object.entries(ROUTES).map(
    ([name, route]) =>
      route.icon && h("a", { href: `#/${name}`, onclick: close }, icon(route.icon), t(route.title)),
  );
  const showSettings = () => {
    close();
    openSettings();
  };
  const settings = h("button", { type: "button", onclick: showSettings }, icon("gear"), t("settings.title"));
  const menu = openSheet({
    title: t("shell.menu"),
    name: "menu",
    body: h("nav", { class: "menu" }, links, settings),
  });
}
