// Notes, for each drop, how long after the release the frame with its verdict has been drawn.
window.drops = [];
addEventListener(
  "pointerup",
  ({ target, timeStamp }) => {
    const board = target.closest(".rk-board");
    const observer = new MutationObserver(() => {
      if (board.getAttribute("aria-busy") === "true") return;
      observer.disconnect();
      // A task queued from an animation frame runs once that frame has been painted.
      requestAnimationFrame(() =>
        setTimeout(() => window.drops.push(performance.now() - timeStamp)),
      );
    });
    observer.observe(board, { attributeFilter: ["aria-busy"] });
  },
  { capture: true },
);
