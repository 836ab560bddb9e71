// Slides each tile from where it was to where a redraw has put it.
const SLIDE = { duration: 180, easing: "ease-out", id: "slide" };

const tilesOf = (root) => [...root.querySelectorAll(".rk-tile[data-id]")];
const order = (tiles) =>
  tiles.map((tile) => `${tile.dataset.id}:${tile.closest(".rk-row").dataset.index}`).join();

// `flyFrom` has the boxes that dragged tiles were let go at.
export function slide(root, { flyFrom, moved = [] }, redraw) {
  const old = tilesOf(root);
  const was = new Map(old.map((tile) => [tile.dataset.id, tile.getBoundingClientRect()]));
  const oldOrder = order(old);
  redraw();

  const tiles = tilesOf(root);
  if (!flyFrom && order(tiles) === oldOrder) return;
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

// On a table that scrolls, brings the tiles that were just moved, or are pointed at, into sight.
function reveal(root, moved) {
  const scroller = root.querySelector(".rk-scroller");
  const wanted = (tile) => moved.includes(tile.dataset.id) || tile.matches(".is-hinted");
  const set = tilesOf(scroller).findLast(wanted)?.closest(".rk-set").getBoundingClientRect();
  if (!set) return;
  const { top, bottom } = scroller.getBoundingClientRect();
  scroller.scrollTop += Math.max(0, set.bottom - bottom) || Math.min(0, set.top - 16 - top);
}
