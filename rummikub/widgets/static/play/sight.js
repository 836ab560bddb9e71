// A game's table and rack outgrow a phone. This scrolls them to what has just happened.
const MARGIN = 12;

export const tileOf = (root, id) => root.querySelector(`.rk-felt .rk-tile[data-id="${id}"]`);

export function createSight(root) {
  const scroller = root.querySelector(".rk-scroller");
  let turn;
  let height = 0;

  function showSet(set) {
    if (!set) return;
    const [at, room] = [set, scroller].map((node) => node.getBoundingClientRect());
    scroller.scrollTop +=
      Math.max(0, at.bottom + MARGIN - room.bottom) || Math.min(0, at.top - MARGIN - room.top);
  }

  function showOnRack(tile) {
    if (!tile) return;
    const [at, rack] = [tile, tile.parentElement].map((node) => node.getBoundingClientRect());
    tile.parentElement.scrollLeft += at.left - (rack.left + rack.width / 2);
  }

  function draw(view) {
    const newTurn = view.turn !== turn;
    if (newTurn) showSet(tileOf(root, view.arriving.at(-1))?.closest(".rk-set"));
    // A fault's card takes its room from the table, and may cover the set that it is about.
    else if (scroller.clientHeight < height) {
      showSet([...root.querySelectorAll('.rk-set[data-state="broken"]')].at(-1));
    }
    showOnRack(root.querySelector(newTurn ? ".rk-rack .is-drawn" : ".rk-rack .is-hinted"));
    [turn, height] = [view.turn, scroller.clientHeight];
  }
  return { draw };
}
