// Shows a move at once, before Python has answered. It only moves tiles: it judges nothing.
import { faceOf } from "../tile.js";

const unjudged = (tiles) => ({
  tiles,
  state: "waiting",
  caption: "",
  label: "",
  cards: [],
  ghosts: [],
  lands: {},
});

export function allTiles(view) {
  const boxed = view.box.flatMap(({ ids, name }) => ids.map((id) => ({ id, name, as: [] })));
  return [...view.sets.flatMap((set) => set.tiles), ...view.rack, ...boxed];
}

// Where in a row the tiles will land, as an index into the row as it is.
export function landing(set, tiles, ids, { beside, after }) {
  const foreign = ids.length === 1 && !tiles.some((tile) => tile.id === ids[0]);
  const fixed = foreign ? set?.lands[faceOf(ids[0])] : undefined;
  const index = tiles.findIndex((tile) => tile.id === beside);
  return fixed ?? (index < 0 ? tiles.length : index + (after ? 1 : 0));
}

function move(view, action) {
  const ids = action.tiles;
  const known = allTiles(view);
  const moving = ids.map((id) => known.find((tile) => tile.id === id));
  const target = view.sets.find((set) => set.tiles.some((tile) => tile.id === action.beside));
  if (moving.includes(undefined) || (action.to === "set" && !target)) return view;

  const rest = (tiles) => tiles.filter((tile) => !ids.includes(tile.id));
  const insert = (tiles, set) => {
    const at = landing(set, tiles, ids, action);
    return [...rest(tiles.slice(0, at)), ...moving, ...rest(tiles.slice(at))];
  };
  const sets = view.sets.map((set) => {
    if (set === target) return unjudged(insert(set.tiles, set));
    return rest(set.tiles).length === set.tiles.length ? set : unjudged(rest(set.tiles));
  });
  if (action.to === "new") sets.push(unjudged(moving));
  return {
    ...view,
    sets: sets.filter((set) => set.tiles.length > 0),
    rack: action.to === "rack" ? insert(view.rack) : rest(view.rack),
    box: view.box.map((slot) => {
      const back = action.to === "box" ? ids.filter((id) => faceOf(id) === slot.face) : [];
      return { ...slot, ids: [...slot.ids.filter((id) => !ids.includes(id)), ...back] };
    }),
  };
}

function split(view, action) {
  const sets = view.sets.flatMap((set) => {
    const cut = set.tiles.findIndex((tile) => tile.id === action.tile);
    return cut > 0 ? [unjudged(set.tiles.slice(0, cut)), unjudged(set.tiles.slice(cut))] : [set];
  });
  return { ...view, sets };
}

export function foresee(view, action) {
  if (action.do === "move") return move(view, action);
  return action.do === "split" ? split(view, action) : view;
}
