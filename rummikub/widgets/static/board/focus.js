// Each set, the rack and the box is one Tab stop, and a redraw never drops the focus.
function oneStopEach(root) {
  for (const row of root.querySelectorAll(".rk-row")) {
    const tiles = [...row.querySelectorAll(".rk-tile:enabled")];
    const stop = tiles.includes(document.activeElement) ? document.activeElement : tiles[0];
    for (const tile of tiles) {
      const wanted = tile === stop ? 0 : -1;
      if (tile.tabIndex !== wanted) tile.tabIndex = wanted;
    }
  }
}

const watched = new WeakSet();

export function keepFocus(root, redraw) {
  if (!watched.has(root)) root.addEventListener("focusin", () => oneStopEach(root));
  watched.add(root);
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const inHandBar = focused?.closest(".rk-hand");
  const lifted = root.querySelector(".is-lifted");
  redraw();
  if (focused && (document.activeElement !== focused || focused.disabled)) {
    const heirs = [
      focused,
      inHandBar && lifted,
      focused.matches(".rk-tile") && root.querySelector(".rk-row .rk-tile:enabled"),
      root.querySelector(".rk-toolbar .rk-main"),
    ];
    heirs.find((node) => node?.isConnected && !node.disabled)?.focus({ preventScroll: true });
  }
  oneStopEach(root);
}
