// Which place a point on the board means, and the gap that shows it.
import { landing } from "./foresee.js";

const tilesIn = (node) => [...node.querySelectorAll(".rk-tile[data-id]")];

function nearest(node, x, y) {
  let best = {};
  let least = Number.POSITIVE_INFINITY;
  for (const tile of tilesIn(node)) {
    const { left, top, width, height } = tile.getBoundingClientRect();
    const across = x - left - width / 2;
    const down = Math.max(0, Math.abs(y - top - height / 2) - height / 2);
    const distance = Math.abs(across) + 20 * down;
    if (distance < least)
      [least, best] = [distance, { beside: tile.dataset.id, after: across > 0 }];
  }
  return best;
}

// `side` gives the spot within a set or the rack; by default, that nearest to the point.
export function placeOf(board, target, x, y, side) {
  const node = target?.closest(".rk-set, .rk-new, .rk-rack, .rk-box");
  if (!node || !board.root.contains(node)) return null;
  if (node.matches(".rk-new")) return { node, to: "new" };
  if (node.matches(".rk-box")) return { node, to: "box" };
  const ghost = target.closest(".rk-ghost")?.dataset;
  const spot = ghost ? { beside: ghost.beside, after: ghost.after === "true" } : side;
  const to = node.matches(".rk-set") ? "set" : "rack";
  return { node, to, ...(spot ?? past(board, node, target) ?? nearest(node, x, y)) };
}

// Within its own set, a tile put on another goes past it, whichever half was meant.
function past(board, node, target) {
  const ids = tilesIn(node).map((tile) => tile.dataset.id);
  const beside = target.closest(".rk-set .rk-tile")?.dataset.id;
  const from = ids.findIndex((id) => board.hand.has(id));
  return beside && from >= 0 ? { beside, after: ids.indexOf(beside) > from } : null;
}

const MARKS = ["is-target", "gap-before", "gap-after", "nudge-left", "nudge-right"];

export function showPlace(board, place) {
  for (const node of board.root.querySelectorAll(MARKS.map((mark) => `.${mark}`).join())) {
    node.classList.remove(...MARKS);
  }
  if (!place) return;
  place.node.classList.add("is-target");
  if (!place.beside) return;
  const set = board.view.sets[place.node.dataset.index];
  const at = landing(set, set?.tiles ?? board.view.rack, board.hand.ids, place);
  const tiles = tilesIn(place.node);
  for (const [index, tile] of tiles.entries()) {
    tile.classList.add(index < at ? "nudge-left" : "nudge-right");
  }
  if (at < tiles.length) tiles[at].classList.add("gap-before");
  else tiles.at(-1).classList.add("gap-after");
}
