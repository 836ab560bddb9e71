// What a family does with its rules: save them, print them, and play by them.
import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { createTools, driven } from "./driven.js";
import { linkButton } from "./leaving.js";

function create(root, act) {
  const others = el("span", "rk-passing");
  const tools = createTools(act);
  root.append(tools.node, others);

  return (view) => {
    tools.draw(view.tools);
    fill(others, view.query, () => [
      el("button", "rk-button", { onclick: () => print() }, icon("book"), view.words.print),
      linkButton("play", view.query, "replay", view.words.play),
    ]);
  };
}

export default driven("rk-rule-tools", create);
