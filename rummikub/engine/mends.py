"""What would mend a fault. A mend of a turn is offered only once the judge agrees that it does."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from rummikub.engine.faults import Fault, Mend
from rummikub.engine.judge import judge_play
from rummikub.engine.play import Play
from rummikub.engine.readings import plain_sets, readings
from rummikub.engine.set_mends import set_mends
from rummikub.engine.table import Table, TileSet, without
from rummikub.engine.tiles import JOKER, Tile

# Each try costs a judging, and mends are shown after every move.
_MOST_TRIES = 6


def mends(fault: Fault) -> tuple[Mend, ...]:
    play = fault.play
    if fault.broken_set is not None:
        return set_mends(play, fault.broken_set)
    for mend in islice(_ideas(fault), _MOST_TRIES):
        if _removes(fault, mend):
            return (mend,)
    may_draw = fault.code in ("nothing-played", "opening-too-low")
    return (Mend("draw" if may_draw else "restart", play.before),)


def _removes(fault: Fault, mend: Mend) -> bool:
    faults = judge_play(dataclasses.replace(fault.play, after=mend.after)).faults
    # One joker fault traded for another on the same joker is no mend.
    if fault.old_set:
        return all(other.old_set != fault.old_set for other in faults)
    return all(other.code != fault.code for other in faults)


def _ideas(fault: Fault) -> Iterator[Mend]:
    play = fault.play
    match fault.code:
        case "tile-taken" | "joker-taken":
            yield _put_back(play, fault.tiles)
        case "tile-not-in-rack":
            yield Mend("edit", _lift(play.after, fault.places), remove=fault.tiles)
        case "opening-too-low":
            ideas = [*_higher_joker(play, fault.sets), *_extend(play, fault.sets), *_lay(play)]
            short = play.rules.opening_points - fault.points
            yield from (mend for mend in ideas if _gain(play, mend) >= short)
        case "joker-not-replaced" | "joker-needs-both-colours":
            yield from _replace_joker(fault)
        case "joker-reuse":
            yield from islice(_rehouse_joker(fault), 2)
    if fault.old_set:
        yield _restore(play, fault.old_set)


def _in_hand(play: Play) -> list[Tile]:
    return sorted(without(play.rack, play.played.elements()))


def _change(table: Table, index: int, tiles: Iterable[Tile]) -> Table:
    return Table.of([*table[:index], TileSet(tiles), *table[index + 1 :]])


def _lift(table: Table, places: Sequence[tuple[int, int]]) -> Table:
    return Table.of(
        TileSet(tile for place, tile in enumerate(tiles) if (index, place) not in places)
        for index, tiles in enumerate(table)
    )


def _fitted(play: Play, tiles: TileSet, tile: Tile) -> TileSet | None:
    found = readings([*tiles, tile], play.rules)
    return (found[0].tidied or TileSet([*tiles, tile])) if found else None


def _put_back(play: Play, tiles: tuple[Tile, ...]) -> Mend:
    table, homeless, homes = play.after, [], []
    for tile in tiles:
        # A set that the tile would mend comes before one that is whole already.
        order = sorted(range(len(table)), key=lambda index: bool(play.readings[index]))
        fits = ((index, _fitted(play, table[index], tile)) for index in order)
        index, home = next(((index, home) for index, home in fits if home), (0, None))
        if home:
            table = _change(table, index, home)
            homes.append(home)
        else:
            homeless.append(tile)
    becomes = tuple(homes) if len(tiles) == 1 else ()
    return Mend("edit", Table.of([*table, TileSet(homeless)]), add=tiles, becomes=becomes)


def _restore(play: Play, old: TileSet) -> Mend:
    """Gathers an old set's tiles again, from the sets that look most like it."""
    sets, missing = [list(tiles) for tiles in play.after], list(old)

    def likeness(index: int) -> tuple[bool, int]:
        return play.after[index] not in play.before, len(set(sets[index]) & set(old))

    for index in sorted(range(len(sets)), key=likeness, reverse=True):
        sets[index], missing = without(sets[index], missing), without(missing, sets[index])
    return Mend("restore", Table.of([old, *sets]), becomes=(old,))


def _replace_joker(fault: Fault) -> Iterator[Mend]:
    play = fault.play
    old = set(fault.old_set or ()) - {JOKER}
    for tile in (tile for tile in fault.wanted if tile in _in_hand(play)):
        for index, tiles in enumerate(play.after):
            if old & set(tiles) and (home := _fitted(play, tiles, tile)):
                yield Mend("edit", _change(play.after, index, home), (tile,), becomes=(home,))


def _rehouse_joker(fault: Fault) -> Iterator[Mend]:
    play = fault.play
    rest = _lift(play.after, fault.places)
    for pair in combinations(dict.fromkeys(_in_hand(play)), 2):
        if home := _fitted(play, TileSet(pair), JOKER):
            yield Mend("lay", Table([*rest, home]), add=pair, becomes=(home,))


def _gain(play: Play, mend: Mend) -> int:
    """How much more the table is worth once mended."""
    changed = set(play.after) - set(mend.after)
    lost = sum(readings(tiles, play.rules)[0].value for tiles in changed)
    return readings(mend.becomes[0], play.rules)[0].value - lost


def _higher_joker(play: Play, own: tuple[int, ...]) -> Iterator[Mend]:
    for index in own:
        tiles = play.after[index]
        for turned in (TileSet([*tiles[1:], tiles[0]]), TileSet([tiles[-1], *tiles[:-1]])):
            if turned.numbered == tiles.numbered and readings(turned, play.rules):
                yield Mend("reorder", _change(play.after, index, turned), becomes=(turned,))


def _extend(play: Play, own: tuple[int, ...]) -> Iterator[Mend]:
    for tile in dict.fromkeys(_in_hand(play)):
        for index in own:
            if longer := _fitted(play, play.after[index], tile):
                yield Mend("edit", _change(play.after, index, longer), (tile,), becomes=(longer,))


def _lay(play: Play) -> Iterator[Mend]:
    """The sets that the rest of the rack holds, with its jokers filling in."""
    hand = _in_hand(play)
    jokers = hand.count(JOKER) if play.rules.joker_in_opening else 0
    held = set(hand)
    near = plain_sets(sorted(held - {JOKER}), play.rules)
    sets = [TileSet(tile if tile in held else JOKER for tile in faces) for _, faces in near]
    possible = [tiles for tiles in sets if len(tiles.joker_places) <= jokers]
    for tiles in sorted(possible, key=lambda tiles: (len(tiles.joker_places), len(tiles))):
        yield Mend("lay", Table([*play.after, tiles]), tuple(tiles), becomes=(tiles,))
