// Over the table: each player's tile count and last turn, and the pool.
import { el, fill } from "../dom.js";
import { picture } from "../tile.js";

const MOST_PICTURED = { roomy: 5, cramped: 3 };

function seatCard({ name, count, did, tiles, label, current, own }, most) {
  const shown = tiles.length > most ? tiles.slice(0, most - 1) : tiles;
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

export function createSeats(root, clock) {
  const players = el("div", "rk-seat-list");
  const pool = el("div", "rk-counter rk-pool");
  const counters = el("div", "rk-counters", {}, pool, clock);
  const node = el("div", "rk-seats", { role: "group" }, players, counters);

  function draw(view) {
    node.setAttribute("aria-label", view.seatsLabel);
    node.dataset.count = view.seats.length;
    const cramped = root.matches(".is-phone") && view.seats.length > 2;
    const most = cramped ? MOST_PICTURED.cramped : MOST_PICTURED.roomy;
    fill(players, [view.seats, most], () => view.seats.map((seat) => seatCard(seat, most)));
    fill(pool, view.pool, () => [
      el("span", "", {}, view.pool.label),
      el("b", "", {}, String(view.pool.count)),
    ]);
  }
  return { node, draw, cardOf: (seat) => players.children[seat] };
}
