import { el, say, setChildren } from "../dom.js";

const FEW = 3;

export function createRack(board) {
  const count = el("span");
  const label = el("div", "rk-rack-label", {}, el("strong", "", {}, say("rack")), count);
  const tiles = el("div", "rk-rack-tiles rk-row");
  const empty = el("button", "rk-rack-empty", {}, say("emptyRack"));
  const sorters = ["sort-colour", "sort-number"].map((name) => {
    const attributes = {
      onclick: () => board.act({ do: name }),
      "aria-label": `${say("sort")} ${say(name).toLowerCase()}`,
    };
    return el("button", "rk-sorter", attributes, say(name));
  });
  const sort = el("div", "rk-sort", {}, el("span", "", {}, say("sort")), ...sorters);
  const node = el("div", "rk-rack", { role: "group", "aria-label": say("rack") }, label, tiles, sort);

  function draw() {
    const { rack, mode } = board.view;
    const { columns, lines, labelled } = board.size.rack;
    count.textContent = rack.length === 1 ? say("oneTile") : say("tiles", { count: rack.length });
    node.classList.toggle("is-full", !labelled);
    node.classList.toggle("is-scrolling", rack.length > columns * lines);
    // The rack keeps its height through a turn, so the table does not jump as tiles leave it.
    node.style.setProperty("--rk-lines", lines);
    node.style.setProperty("--rk-columns", Math.max(1, Math.min(rack.length, Math.max(columns, Math.ceil(rack.length / lines)))));
    sort.hidden = labelled && rack.length <= (board.size.narrow ? FEW : 1);
    for (const sorter of sorters) sorter.disabled = mode === "tour";
    const buttons = rack.map((tile) => board.pieces.button(tile, say("inRack")));
    setChildren(tiles, buttons.length ? buttons : [empty]);
  }
  return { node, draw };
}
