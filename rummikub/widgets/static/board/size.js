// How big the tiles are, and how many fit on a line.
const PANEL = 368 + 24;
const ARROW = 22;
const RACK_SIDES = 2 * 128;

function tileWidth(width, tiles) {
  if (width < 600) return 44;
  // A crowded table takes the next size down, so that more of it is in sight.
  const sizes = width >= 1600 ? [84, 68, 48] : width >= 1100 ? [68, 56, 44] : [56, 44, 44];
  return sizes[tiles > 56 ? 2 : tiles > 26 ? 1 : 0];
}

function measureRack(view, { tile, felt, phone, fit }) {
  const played = view.sets.flatMap((set) => set.tiles).filter((each) => each.played).length;
  const held = view.rack.length + played;
  // The largest size at which the rack is one line, if there is one.
  const sizes = [phone && tile === 44 ? 48 : tile, 56, 48, 44].filter(
    (each, _, all) => each <= all[0],
  );
  const width = sizes.find((each) => held <= fit(felt - 16, each)) ?? sizes.at(-1);
  const beside = fit(felt - (phone ? 120 : RACK_SIDES), width + 6);
  const labelled = held <= beside;
  const columns = labelled ? beside : fit(felt - 16, width);
  const short = window.innerHeight < (view.mode === "build" && phone ? 800 : 560);
  const lines = held > columns && !short ? 2 : 1;
  // Where the table needs the room, sorting moves into the panel.
  const crampedSort = short || (phone && (lines === 1 || view.mode === "build"));
  return { width, columns, lines, labelled, crampedSort };
}

export function measure(root, view) {
  const width = root.clientWidth || window.innerWidth;
  const narrow = window.innerWidth < 900 || width < 820;
  const phone = width < 600;
  const felt = narrow ? width : width - PANEL;
  const tiles = view.sets.reduce((sum, set) => sum + set.tiles.length, view.rack.length);
  const height = root.clientHeight || window.innerHeight;
  // Tiles that are only looked at need not be big enough for a finger.
  const pictured = view.look === "example" || (view.answers && tiles > 7);
  const most = phone && pictured ? 36 : height < 400 ? 44 : height < 520 ? 56 : 99;
  const tile = Math.min(tileWidth(width, tiles), most);
  const gap = phone ? 3 : 4;
  const fit = (room, each) => Math.max(2, Math.floor((room + gap) / (each + gap)));
  const rack = measureRack(view, { tile, felt, phone, fit });

  root.classList.toggle("is-narrow", narrow);
  root.classList.toggle("is-phone", phone);
  root.classList.toggle("is-snug", !narrow && felt < 720);
  root.style.setProperty("--rk-table-w", `${tile}px`);
  root.style.setProperty("--rk-rack-w", `${rack.width}px`);
  const room = felt - (phone ? 34 : 96);
  return { narrow, whole: fit(room, tile), wrapped: fit(room - ARROW, tile), rack };
}

// A long set wraps, and never leaves one tile alone on a line.
export function lines(items, { whole, wrapped }) {
  if (items.length <= whole) return [items];
  const found = [];
  for (let start = 0; start < items.length; ) {
    const left = items.length - start;
    // A line in the middle has an arrow at each end.
    const most = start > 0 && left > wrapped ? Math.max(2, wrapped - 1) : wrapped;
    const count = left - most === 1 && most > 2 ? most - 1 : most;
    found.push(items.slice(start, start + count));
    start += count;
  }
  return found;
}
