import { el, say, setChildren } from "../dom.js";
import { icon } from "../icons.js";

export function createToolbar(board) {
  const node = el("div", "rk-toolbar", { role: "group", "aria-label": say("tools") });
  const buttons = new Map();
  const usable = (name) => board.view.tools.some(([tool, on]) => tool === name && on);

  function button(name) {
    if (!buttons.has(name)) {
      // With moves on their way, the view may be wrong about what can be undone.
      const onclick = () => {
        if (usable(name) || board.root.ariaBusy === "true") board.act({ do: name });
      };
      const label = el("span", "", {}, say(name));
      buttons.set(name, el("button", "rk-button", { onclick, "data-tool": name }, icon(name), label));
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
