// Over the table: each player's tile count and last turn, and the pool.
import { el, fill } from "../dom.js";
import { picture } from "../tile.js";

const MOST_PICTURED = 5;

function seatCard({ name, count, did, tiles, label, current, own }) {
  const shown = tiles.length > MOST_PICTURED ? tiles.slice(0, MOST_PICTURED - 1) : tiles;
  const more = tiles.length - shown.length;
  const played = el("span", "rk-seat-tiles", {}, ...shown.map(picture), more > 0 && `+${more}`);
  return el(
    "div",
    `rk-seat${current ? " is-current" : ""}${own ? " is-own" : ""}`,
    { role: "img", "aria-label": label },
    el("span", "rk-seat-count", {}, String(count)),
    el("bdi", "rk-seat-name", {}, name),
    el("span", "rk-seat-did", {}, shown.length > 0 ? played : did),
  );
}

export function createSeats(clock) {
  const players = el("div", "rk-seat-list");
  const pool = el("div", "rk-counter rk-pool");
  const node = el("div", "rk-seats", { role: "group" }, players, pool, clock);

  function draw(view) {
    node.setAttribute("aria-label", view.seatsLabel);
    node.dataset.count = view.seats.length;
    fill(players, view.seats, () => view.seats.map(seatCard));
    fill(pool, view.pool, () => [
      el("span", "", {}, view.pool.label),
      el("b", "", {}, String(view.pool.count)),
    ]);
  }
  return { node, draw, cardOf: (seat) => players.children[seat] };
}
