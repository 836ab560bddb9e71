import { el } from "./dom.js";
import { linkCard } from "./link-cards.js";
import { showing } from "./shown.js";

export default showing("rk-signpost", ({ title, text, links }) => [
  el("h2", "", {}, title),
  text && el("p", "", {}, text),
  el("div", "rk-links", {}, ...links.map(linkCard)),
]);
