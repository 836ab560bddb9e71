import { el } from "../dom.js";

// `options` are pairs of a value and its words.
export function select(key, options, chosen, onChoose) {
  const onchange = () => onChoose(options[node.selectedIndex][0]);
  const choices = options.map(([, words]) => el("option", "", {}, words));
  const node = el("select", "rk-input", { onchange, "data-key": key }, ...choices);
  node.selectedIndex = options.findIndex(([value]) => value === chosen);
  return node;
}

export const field = (label, control) => el("label", "rk-field", {}, label, control);
