// Marks the tiles that others have just played, and flies the newest in from their seat.
const FLIGHT = { duration: 550, easing: "ease-out", fill: "backwards" };
const STAGGER_MS = 70;

export function createArrivals(root, seats) {
  let turn;
  const tileOf = (id) => root.querySelector(`.rk-felt .rk-tile[data-id="${id}"]`);

  function bringIntoSight(tile) {
    const scroller = root.querySelector(".rk-scroller");
    const [set, room] = [tile.closest(".rk-set"), scroller].map((n) => n.getBoundingClientRect());
    scroller.scrollTop +=
      Math.max(0, set.bottom + 8 - room.bottom) || Math.min(0, set.top - 12 - room.top);
  }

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
    const tiles = view.arriving.map(tileOf).filter(Boolean);
    if (!isNew || tiles.length === 0) return;
    bringIntoSight(tiles.at(-1));
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      fly(tiles, seats.cardOf(view.arrivingFrom));
    }
  }
  return { draw };
}
