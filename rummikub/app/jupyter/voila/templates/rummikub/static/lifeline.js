// Keeps a socket to the server, and says how the page's kernel stands in "rummikub-link" events:
// fine, error, stalled (it may pass), lost, or idle. The server stops the kernel when it closes.
{
  const STALLED_TICKS = 5;
  const LOST_TICKS = 35;
  const LEAVING_MS = 10_000;
  const root = document.documentElement;
  const url = new URL(document.currentScript.dataset.lifeline, location.href);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  let over = false;
  let leaving = Number.NEGATIVE_INFINITY;
  // Ticks are counted, not seconds, so that a busy or sleeping page does not blame the network.
  let quiet = 0;

  const say = (state) => {
    root.dataset.rkLink = state;
    dispatchEvent(new CustomEvent("rummikub-link", { detail: state }));
  };
  const end = (state) => {
    if (over) return;
    over = true;
    socket.close();
    // Firefox closes sockets as a link is followed. To start again then would cancel the link.
    setTimeout(() => say(state), Math.max(0, leaving + LEAVING_MS - performance.now()));
  };

  socket.onmessage = ({ data }) => {
    quiet = 0;
    if (data === "lost" || data === "idle") end(data);
    else if (data === "error") say(data);
    else if (root.dataset.rkLink === "stalled") say("fine");
  };
  socket.onclose = () => end("lost");
  setInterval(() => {
    quiet += 1;
    if (quiet === STALLED_TICKS && !over) say("stalled");
    if (quiet === LOST_TICKS) end("lost");
  }, 1000);

  // A script that did not arrive would leave the page loading for ever.
  addEventListener("error", ({ target }) => target.src?.includes("/assets/") && end("lost"), true);
  addEventListener("beforeunload", (event) => {
    leaving = performance.now();
    // Voilà would drop the kernel here, though a download or a cancelled link leaves the page open.
    event.stopImmediatePropagation();
  });
  addEventListener("pagehide", () => socket.close());
}
