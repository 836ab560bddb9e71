// Slides each tile from where it was to where a redraw has put it.
const SLIDE = { duration: 180, easing: "ease-out", id: "slide" };
const MARGIN = 16; // room for a badge or a glow

const tilesOf = (root) => [...root.querySelectorAll(".rk-tile[data-id]")];
const lit = (root) => [...root.querySelectorAll(".is-hinted")];
const order = (tiles) =>
  tiles.map((tile) => `${tile.dataset.id}:${tile.closest(".rk-row").dataset.index}`).join();

// `flyFrom` has the boxes that dragged tiles were let go at.
export function slide(root, { flyFrom, moved = [] }, redraw) {
  const old = tilesOf(root);
  const was = new Map(old.map((tile) => [tile.dataset.id, tile.getBoundingClientRect()]));
  const [oldOrder, wasLit] = [order(old), lit(root)];
  redraw();

  const tiles = tilesOf(root);
  if (!flyFrom && order(tiles) === oldOrder) {
    if (lit(root).some((node) => !wasLit.includes(node))) reveal(root, []);
    return;
  }
  for (const animation of root.getAnimations({ subtree: true })) {
    if (animation.id === SLIDE.id) animation.cancel();
  }
  reveal(root, moved);
  const unseen = getComputedStyle(root).visibility === "hidden";
  if (unseen || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const felt = root.querySelector(".rk-felt").getBoundingClientRect();
  const inSight = ({ top, bottom }) => bottom > felt.top && top < felt.bottom;
  const moves = tiles.flatMap((tile) => {
    const from = flyFrom?.get(tile.dataset.id) ?? was.get(tile.dataset.id);
    const to = tile.getBoundingClientRect();
    const seen = from && (!tile.closest(".rk-felt") || inSight(from) || inSight(to));
    return seen ? [[tile, from.left - to.left, from.top - to.top]] : [];
  });
  const duration = root.dataset.mode === "tour" ? 2.5 * SLIDE.duration : SLIDE.duration;
  for (const [tile, x, y] of moves) {
    if (Math.hypot(x, y) < 1) continue;
    const path = { transform: [`translate(${x}px, ${y}px)`, "none"], zIndex: [3, 3] };
    tile.animate(path, { ...SLIDE, duration });
  }
}

// Where the table or the rack scrolls, brings what was just moved, or is pointed at, into sight.
function reveal(root, moved) {
  const scroller = root.querySelector(".rk-scroller");
  const tiles = tilesOf(root).filter(
    (t) => moved.includes(t.dataset.id) || t.matches(".is-hinted"),
  );
  // If they do not all fit, the last wins: the tile, over the sets that go with it.
  for (const node of [...root.querySelectorAll(".rk-set.is-hinted"), ...tiles]) {
    const [set, rack] = [node.closest(".rk-set"), node.closest(".rk-rack-tiles")];
    // Not `scrollIntoView`, which would move the page as well.
    if (set) scroller.scrollTop += beyond(scroller, set, "top", "bottom");
    else if (rack) rack.scrollLeft += beyond(rack, node, "left", "right");
  }
}

function beyond(scroller, node, start, end) {
  const [room, box] = [scroller.getBoundingClientRect(), node.getBoundingClientRect()];
  return Math.max(0, box[end] - room[end]) || Math.min(0, box[start] - MARGIN - room[start]);
}
