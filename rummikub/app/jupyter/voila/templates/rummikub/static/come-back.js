// Loads the page again once the server will have it. Work is in the browser's storage, so it lasts.
{
  const TRIES = "rummikub-tutor:restarts";
  const FORGOTTEN_MS = 60_000;
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  let state;
  let trying = false;

  // A page that keeps failing waits longer each time. Storage may be refused.
  function restarts(add) {
    try {
      const [count, when] = JSON.parse(sessionStorage.getItem(TRIES)) ?? [0, 0];
      const recent = Date.now() - when < FORGOTTEN_MS ? count : 0;
      if (add) sessionStorage.setItem(TRIES, JSON.stringify([recent + 1, Date.now()]));
      return recent;
    } catch {
      return 2;
    }
  }

  async function answers() {
    const request = new AbortController();
    setTimeout(() => request.abort(), 4000);
    const url = state === "full" ? location.href : "/health";
    const options = { method: "HEAD", cache: "no-store", signal: request.signal };
    return (await fetch(url, options).catch(() => null))?.status < 500;
  }

  function load() {
    // A reload prefers what was saved to the link's query, which is wrong if the page never showed.
    const first = performance.getEntriesByType("navigation")[0]?.type === "navigate";
    const shown = document.querySelector(".rk-page:not(.is-arriving)");
    if (first && !shown && !location.hash) location.replace(location.href);
    else location.reload();
  }

  async function keepTrying() {
    const wanted = () => ["stalled", "lost", "full", "wanted"].includes(state);
    trying = true;
    // The random part keeps a class from coming back in the same instant.
    if (state === "lost") await pause(Math.min(30, 2 ** restarts() - 0.5 + Math.random()) * 1000);
    if (state === "full") await pause(1000);
    while (wanted()) {
      // A tab that nobody is looking at would only take a kernel.
      if (!document.hidden && (await answers())) {
        // The network is back, so a socket that only stalled is about to speak.
        if (state === "stalled") await pause(4000);
        if (!wanted()) break;
        if (state === "lost" || state === "stalled") restarts(true);
        load();
        await pause(15_000);
      }
      await pause(1000 + 2000 * Math.random());
    }
    trying = false;
  }

  addEventListener("rummikub-link", ({ detail }) => {
    state = detail;
    if (!trying) keepTrying();
  });
}
