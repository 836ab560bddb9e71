// A link to another page that carries a query, which JupyterLab's own links would drop.
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { appUrl } from "../links.js";

export function linkButton(notebook, query, drawn, words) {
  const inLab = !document.body.dataset.voila;
  const attributes = { href: `${appUrl(notebook)}?${query}`, target: inLab ? "_blank" : "_self" };
  return el("a", "rk-button", attributes, icon(drawn), el("span", "", {}, words));
}
