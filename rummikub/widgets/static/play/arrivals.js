// Marks the tiles that others have just played, and flies the newest in from their seat.
import { tileOf } from "./sight.js";

const FLIGHT = { duration: 550, easing: "ease-out", fill: "backwards" };
const STAGGER_MS = 70;

export function createArrivals(root, seats) {
  let turn;

  function fly(tiles, seat) {
    const from = seat.getBoundingClientRect();
    tiles.forEach((tile, index) => {
      const to = tile.getBoundingClientRect();
      const start = `translate(${from.left - to.left}px, ${from.top - to.top}px)`;
      const path = { transform: [start, "none"], zIndex: [3, 3] };
      tile.animate(path, { ...FLIGHT, delay: index * STAGGER_MS });
    });
  }

  function draw(view) {
    for (const tile of root.querySelectorAll(".rk-tile[data-id]")) {
      tile.classList.toggle("is-fresh", view.fresh.includes(tile.dataset.id));
    }
    const isNew = turn !== undefined && view.turn === turn + 1;
    turn = view.turn;
    if (!isNew || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const tiles = view.arriving.map((id) => tileOf(root, id)).filter(Boolean);
    if (tiles.length > 0) fly(tiles, seats.cardOf(view.arrivingFrom));
  }
  return { draw };
}
