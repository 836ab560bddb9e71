// Tap a tile, then its place. A tap on a neighbour of the lifted tiles lifts that one too.
import { faceOf } from "../tile.js";
import { placeOf } from "./places.js";

const OWN_BUTTONS =
  ".rk-heading-row, .rk-badge, .rk-sorter, .rk-box-tab, .rk-hand, .rk-toolbar, .rk-panel";

export function tapped(board, event) {
  const { hand } = board;
  const { target } = event;
  const id = target.closest(".rk-tile[data-id]")?.dataset.id;
  const adding = event.shiftKey || event.ctrlKey || event.metaKey;
  // Only a joker's place in its set matters, so a tap beside it is a place, not another tile.
  const sliding = hand.ids.length === 1 && faceOf(hand.ids[0]) === "J" && hand.home.tiles;
  const neighbour = id && hand.homeOf(id) === hand.home && !hand.reordering && !sliding;
  if (id && (hand.ids.length === 0 || hand.has(id) || adding || neighbour)) {
    hand.toggle(id);
    return;
  }
  // A screen reader's tap has no point.
  const side = event.type === "click" && id ? { beside: id, after: false } : undefined;
  const place = placeOf(board, target, event.clientX, event.clientY, side);
  if (hand.ids.length === 0) {
    const wanted = target.closest(".rk-ghost")?.dataset.face;
    const held = board.view.rack.find((tile) => faceOf(tile.id) === wanted);
    if (held) hand.ids = [held.id];
  }
  if (hand.ids.length === 0) return;
  if (place && !(place.to === "box" && hand.home === "box")) hand.drop(place);
  else hand.hold([]);
}

// A finger or mouse on a tile is followed in drag.js. This is for everything else.
export function listenForTaps(board) {
  // Caught on the way down, before a button's own handler has redrawn it away.
  board.root.addEventListener(
    "click",
    (event) => {
      if (board.view.mode !== "tour" && !event.target.closest(OWN_BUTTONS)) tapped(board, event);
    },
    { capture: true },
  );
}
