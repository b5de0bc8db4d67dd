// A table's terms are its rules, and whether hints are allowed.

import { ruleFields } from "../play/rule-fields.js";
import { choiceField } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { State } from "../play/messages.js" */
/** @import { OptionValue, OptionValues } from "../play/rule-fields.js" */

/** @typedef {{rules: Record<string, OptionValue>, hints: boolean}} Terms */

const LISTED = /** @type {const} */ (["target", "sweeps", "builds", "faces", "ties", "flip"]);

/**
 * @param {OptionValues} values
 * @param {Terms} terms written into by the fields
 * @param {() => void} [onChange]
 */
export function termFields(values, terms, onChange) {
  const hints = choiceField({
    name: t("friends.hints.name"),
    help: t("friends.hints.help"),
    values: [true, false],
    label: (value) => t(`friends.hints.${value}`),
    value: terms.hints,
    onChange: (value) => {
      terms.hints = value;
      onChange?.();
    },
  });
  const [players, teams, ...others] = ruleFields(values, terms.rules, onChange);
  return [players, teams, hints, ...others];
}

/** @param {State} state */
export function termList({ rules, hints }) {
  const rows = [
    ...LISTED.map((key) => [t(`option.${key}.name`), t(`option.${key}.${rules[key]}`)]),
    [t("friends.hints.name"), t(`friends.hints.${hints}`)],
  ];
  return h(
    "dl",
    { class: "term-list" },
    rows.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** @param {State} state "3 players", or for four how they play */
export function lineUp({ rules: { players, teams } }) {
  return players === 4 ? t(`lobby.four.${teams}`) : t("lobby.players", { count: players });
}
