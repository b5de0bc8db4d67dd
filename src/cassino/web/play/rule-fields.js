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

/**
 * A field for each option that `chosen` has. The fields write into `chosen`.
 * @param {OptionValues} values
 * @param {Record<string, OptionValue>} chosen
 * @param {() => void} [onChange]
 */
export function ruleFields(values, chosen, onChange) {
  const keys = ORDER.filter((key) => key in chosen);
  const fields = keys.map((key) =>
    choiceField({
      name: t(`option.${key}.name`),
      help: t(`option.${key}.help`),
      values: values[key].toSorted((a, b) => RANKED.indexOf(a) - RANKED.indexOf(b)),
      label: (value) => t(`option.${key}.${value}`),
      value: chosen[key],
      onChange: (value) => {
        chosen[key] = value;
        showTeams();
        onChange?.();
      },
    }),
  );
  const showTeams = () => fields[keys.indexOf("teams")]?.toggleAttribute("hidden", chosen.players !== 4);
  showTeams();
  return fields;
}
