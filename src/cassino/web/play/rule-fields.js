import { request } from "../shell/api.js";
import { choiceField } from "../shell/controls.js";
import { t } from "../shell/words.js";

/** @typedef {string | number | boolean | null} OptionValue */
/** @typedef {Record<string, OptionValue[]>} OptionValues every option's values, the default first */

const ORDER = ["players", "teams", "level", "target", "sweeps", "builds", "faces", "ties", "flip"];
/** @type {OptionValue[]} values whose natural order isn't "the default first" */
const RANKED = ["weak", "normal", "strong", true, "split", false, "nobody"];

/** @returns {Promise<OptionValues>} */
export const fetchOptionValues = () => request("/api/options");

/** @param {OptionValues} values */
export const defaultsOf = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, [first]]) => [key, first]));

/**
 * The options and their values, in the order in which every screen shows them.
 * @param {OptionValues} values
 */
export const inOrder = (values) =>
  ORDER.filter((key) => key in values).map((key) => ({
    key,
    values: values[key].toSorted((a, b) => RANKED.indexOf(a) - RANKED.indexOf(b)),
  }));

/**
 * A field for each option that `chosen` has. The fields write into `chosen`.
 * @param {OptionValues} values
 * @param {Record<string, OptionValue>} chosen
 * @param {() => void} [onChange]
 */
export function ruleFields(values, chosen, onChange) {
  const options = inOrder(values).filter(({ key }) => key in chosen);
  const fields = options.map(({ key, values }) =>
    choiceField({
      name: t(`option.${key}.name`),
      help: t(`option.${key}.help`),
      values,
      label: (value) => t(`option.${key}.${value}`),
      value: chosen[key],
      onChange: (value) => {
        chosen[key] = value;
        showTeams();
        onChange?.();
      },
    }),
  );
  const teams = fields.find((_, index) => options[index].key === "teams");
  const showTeams = () => teams?.toggleAttribute("hidden", chosen.players !== 4);
  showTeams();
  return fields;
}
