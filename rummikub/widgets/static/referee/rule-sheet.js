// A family's rules in plain sentences, to read, print, save and play by.
import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { createTools, driven } from "./driven.js";
import { linkButton } from "./leaving.js";

function section({ title, rules }, words) {
  const star = () => el("span", "", { role: "img", "aria-label": words.house }, "★ ");
  const items = rules.map(([text, isOurs]) =>
    el("li", isOurs ? "is-ours" : "", {}, isOurs && star(), text),
  );
  return el("section", "", {}, el("h3", "", {}, title), el("ul", "", {}, ...items));
}

// Only a copy of the sheet is printed, whatever page is round it.
function printAlone(sheet) {
  addEventListener("beforeprint", () => {
    if (!sheet.offsetParent) return;
    const copy = document.body.appendChild(el("div", "rk rk-printed", {}, sheet.cloneNode(true)));
    addEventListener("afterprint", () => copy.remove(), { once: true });
  });
}

function create(root, act) {
  const sheet = el("div", "rk-rule-sheet");
  const others = el("span", "rk-passing");
  const tools = createTools(act);
  root.append(el("div", "rk-rule-tools", {}, tools.node, others), sheet);
  printAlone(sheet);

  return (view) => {
    const { words } = view;
    fill(sheet, [view.based, view.sections], () => [
      el("h2", "", {}, view.title),
      el("p", "", {}, view.based),
      el("div", "rk-rule-sections", {}, ...view.sections.map((each) => section(each, words))),
    ]);
    fill(others, view.query, () => [
      el("button", "rk-button", { onclick: () => print() }, icon("book"), words.print),
      linkButton("play", view.query, "replay", words.play),
    ]);
    tools.draw(view.tools);
  };
}

export default driven("rk-house", create);
