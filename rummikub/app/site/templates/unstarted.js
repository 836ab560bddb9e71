// Part of the page itself, since it speaks when the site's other scripts cannot be had.
window.unstarted = () => {
  if (document.body.dataset.state !== "loading") return;
  document.body.dataset.state = "failed";
  document.querySelector(".rk-failure .rk-quiet").textContent =
    location.protocol === "file:"
      ? "The site must be opened from a web host, not as a file."
      : "Its scripts did not arrive, or this browser is too old for them.";
};
// main.js sets `arrival` as soon as it runs.
setTimeout(() => document.body.dataset.arrival || window.unstarted(), 60000);
