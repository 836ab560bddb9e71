import { el, say, setChildren } from "../dom.js";
import { icon } from "../icons.js";

// These lead on down the page, to the first thing that matches after this board.
const ONWARD = { "your-turn": '[data-look="lesson"]', finish: ".rk-prose, .rk-signpost, .jp-Cell" };

function scrollPast(root, selector) {
  const follows = (node) => root.compareDocumentPosition(node) === Node.DOCUMENT_POSITION_FOLLOWING;
  const next = [...document.querySelectorAll(selector)].find(follows);
  if (!next) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ behavior: still ? "auto" : "smooth" });
}

export function createToolbar(board) {
  const node = el("div", "rk-toolbar", { role: "group", "aria-label": say("tools") });
  const buttons = new Map();
  const usable = (name) => board.view.tools.some(([tool, on]) => tool === name && on);

  function button(name) {
    if (!buttons.has(name)) {
      // With moves on their way, the view may be wrong about what can be undone.
      const onclick = () => {
        if (name in ONWARD) scrollPast(board.root, ONWARD[name]);
        else if (usable(name) || board.root.ariaBusy === "true") board.act({ do: name });
      };
      const label = el("span", "", {}, say(name));
      buttons.set(
        name,
        el("button", "rk-button", { onclick, "data-tool": name }, icon(name), label),
      );
    }
    return buttons.get(name);
  }

  function draw() {
    const { tools } = board.view;
    const drawn = tools.map(([name, on], index) => {
      const tool = button(name);
      // Not `disabled`, which would drop the focus of someone who has just pressed it.
      tool.setAttribute("aria-disabled", !on);
      tool.classList.toggle("rk-main", index === tools.length - 1);
      return tool;
    });
    setChildren(node, drawn);
  }
  return { node, draw };
}
