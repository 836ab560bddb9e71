// What the visitor sees while a page loads, and when it cannot.
const SILENCE_MS = 60_000;
const bar = document.querySelector(".rk-wait progress");
let watch;

// A worker that dies says nothing, so a long silence counts as failure. A late page still shows.
function expectNews() {
  clearTimeout(watch);
  if (document.body.dataset.state !== "loading") return;
  watch = setTimeout(fail, SILENCE_MS, new Error("Nothing has happened for a minute."));
}

export function setState(state) {
  document.body.dataset.state = state;
  expectNews();
}

export function showProgress(share) {
  bar.value = share;
  bar.hidden = share >= 1;
  expectNews();
}

export function fail(error) {
  console.error(error);
  const lines = String(error?.message ?? error).trim();
  document.querySelector(".rk-failure .rk-quiet").textContent = lines.split("\n").pop();
  setState("failed");
}

new PerformanceObserver(expectNews).observe({ type: "resource" });
