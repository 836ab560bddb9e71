// The site is one document that turns its own pages, so that Python starts only once.
import { runCells } from "./cells.js";
import { fetchPage, followLinks } from "./navigation.js";
import { fail, setState } from "./status.js";

let turn = new AbortController();

async function show(signal, scrolledTo = 0) {
  const main = document.querySelector("main");
  const needsPython = main.querySelector("[data-code]") !== null;
  setState(needsPython ? "loading" : "ready");
  try {
    await runCells(main, signal);
  } catch (error) {
    if (needsPython && !signal.aborted) return fail(error);
  }
  if (signal.aborted) return;
  setState("ready");
  if (scrolledTo) scrollTo(0, scrolledTo);
}

async function turnTo({ arrival, scrolledTo }) {
  turn.abort();
  turn = new AbortController();
  const { signal } = turn;
  document.body.classList.add("has-turned");
  setState("loading");
  try {
    const page = await fetchPage(location.href, signal);
    // The site was built anew since this tab opened it.
    if (page.body.dataset.assets !== document.body.dataset.assets) return location.reload();
    document.title = page.title;
    document.body.dataset.arrival = arrival;
    for (const part of [".rk-bar", "main"]) {
      document.querySelector(part).replaceWith(page.querySelector(part));
    }
    scrollTo(0, 0);
    document.querySelector("main").focus({ preventScroll: true });
    await show(signal, scrolledTo);
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

document.body.dataset.arrival = performance.getEntriesByType("navigation")[0]?.type ?? "navigate";
followLinks(turnTo);
show(turn.signal);
