// The board, with what a whole game adds to it: the seats, the clock, cards, and others' tiles.
import board from "../board/main.js";
import { createOutbox } from "../board/outbox.js";
import { createArrivals } from "./arrivals.js";
import { createCard } from "./card.js";
import { createClock } from "./clock.js";
import { createSeats } from "./seats.js";
import { createSight } from "./sight.js";

// Long enough to see what the last player did.
const BOT_WAIT_MS = { quiet: 700, busy: 1500 };

function render({ model, el: host }) {
  const close = board.render({ model, el: host });
  const root = host.querySelector(".rk-board");
  const outbox = createOutbox(model, () => {});
  const clock = createClock(outbox.send);
  const seats = createSeats(root, clock.node);
  const card = createCard(root, outbox.send);
  const arrivals = createArrivals(root, seats);
  const sight = createSight(root);
  let botTimer;

  function draw() {
    const view = model.get("_view");
    outbox.confirm(view.done);
    root.dataset.stage = view.stage;
    root.classList.toggle("has-coach", Boolean(view.coach));
    for (const part of [seats, clock, card, sight, arrivals]) part.draw(view);
    clearTimeout(botTimer);
    if (view.stage !== "bot") return;
    const wait = view.arriving.length > 0 ? BOT_WAIT_MS.busy : BOT_WAIT_MS.quiet;
    // Behind the set-up the game waits.
    const move = () => (root.offsetParent ? outbox.send({ do: "bot", turn: view.turn }) : draw());
    botTimer = setTimeout(move, wait);
  }

  root.classList.add("rk-game");
  root.prepend(seats.node);
  root.querySelector(".rk-rack").before(card.node);
  model.on("change:_view", draw);
  draw();
  return () => {
    model.off("change:_view", draw);
    clearTimeout(botTimer);
    clock.stop();
    outbox.close();
    close();
  };
}

export default { render };
