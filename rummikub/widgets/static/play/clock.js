// Counts down a turn. It only tells Python that time is up: Python has the real clock.
import { el } from "../dom.js";

const HURRY_SECONDS = 10;
const TICK_MS = 250;

export function createClock(send) {
  const label = el("span");
  const time = el("b");
  const node = el("div", "rk-counter rk-clock", { role: "timer" }, label, time);
  let ticker;
  const stop = () => clearInterval(ticker);

  function show(left) {
    const seconds = Math.max(0, Math.ceil(left));
    time.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    node.classList.toggle("is-late", seconds <= HURRY_SECONDS);
  }

  function draw({ clock }) {
    stop();
    node.hidden = !clock;
    if (!clock) return;
    label.textContent = clock.label;
    show(clock.left);
    if (!clock.running) return;
    const since = performance.now();
    ticker = setInterval(() => {
      const left = clock.left - (performance.now() - since) / 1000;
      show(left);
      if (left > 0) return;
      stop();
      send({ do: "time-up" });
    }, TICK_MS);
  }
  return { node, draw, stop };
}
