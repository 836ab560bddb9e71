import { el, fill, say, setChildren } from "../dom.js";
import { icon } from "../icons.js";

const DOUBLE_TAP_MS = 400;
// These lead on down the page, to whatever comes after this board.
const ONWARD = ["read-on", "finish"];
const SECTIONS = ".rk-prose, .rk-signpost, .rk-board, .jp-Cell";

function scrollPast(root) {
  const follows = (node) => root.compareDocumentPosition(node) === Node.DOCUMENT_POSITION_FOLLOWING;
  const next = [...document.querySelectorAll(SECTIONS)].find(
    (node) => follows(node) && node.offsetParent,
  );
  if (!next) return;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ behavior: still ? "auto" : "smooth" });
}

export function createToolbar(board) {
  const node = el("div", "rk-toolbar", { role: "group", "aria-label": say("tools") });
  const buttons = new Map();
  let byFinger = false; // not every phone counts taps in a click's `detail`
  node.addEventListener("pointerdown", ({ pointerType }) => {
    byFinger = pointerType === "touch";
  });
  let last = { name: "", at: Number.NEGATIVE_INFINITY };
  const usable = (name) => board.view.tools.some(([tool, on]) => tool === name && on);

  function press(name, { detail, timeStamp }) {
    // The second tap of a double tap must not press the button that the first one brought up.
    const isEcho =
      (detail > 1 || byFinger) && name !== last.name && timeStamp - last.at < DOUBLE_TAP_MS;
    const isMain = buttons.get(name).matches(".rk-main");
    if (isEcho && isMain) return;
    last = { name, at: isMain ? timeStamp : Number.NEGATIVE_INFINITY };
    if (ONWARD.includes(name)) scrollPast(board.root);
    // With moves on their way, the view may be wrong about what can be undone.
    else if (usable(name) || board.root.getAttribute("aria-busy") === "true")
      board.act({ do: name });
  }

  // A tool is its name and whether it can be used; a page may add its own words and icon.
  function button([name, on, words = say(name), drawn = name], isLast) {
    if (!buttons.has(name)) {
      buttons.set(
        name,
        el("button", "rk-button", { onclick: (event) => press(name, event), "data-tool": name }),
      );
    }
    const tool = buttons.get(name);
    fill(tool, [words, drawn], () => [icon(drawn), el("span", "", {}, words)]);
    // Not `disabled`, which would drop the focus of someone who has just pressed it.
    tool.setAttribute("aria-disabled", !on);
    tool.classList.toggle("rk-main", isLast && name !== "hint");
    return tool;
  }

  function draw() {
    const { tools } = board.view;
    node.hidden = tools.length === 0;
    setChildren(
      node,
      tools.map((tool, index) => button(tool, index === tools.length - 1)),
    );
  }
  return { node, draw };
}
