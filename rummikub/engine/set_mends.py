"""The smallest changes that make a broken set valid."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from rummikub.engine.faults import Mend
from rummikub.engine.play import Play
from rummikub.engine.readings import SHORTEST, Kind, plain_sets, readings
from rummikub.engine.rules import Rules
from rummikub.engine.set_faults import likely_kind
from rummikub.engine.table import Table, TileSet, without
from rummikub.engine.tiles import COLOURS, HIGHEST, JOKER, Tile, face


class _Target(NamedTuple):
    """A valid set that the tiles could become."""

    effort: int
    kind: Kind
    faces: list[Tile]
    lacking: list[Tile]
    jokers: int  # how many of those the set's own jokers cover


def set_mends(play: Play, index: int) -> tuple[Mend, ...]:
    """At most two alternatives, each of which leaves the set with no fault at all."""
    tiles = play.after[index]

    def with_sets(*sets: TileSet) -> Table:
        return Table([*play.after[:index], *sets, *play.after[index + 1 :]])

    if halves := _split(tiles, play.rules):
        return (Mend("split", with_sets(*halves), becomes=halves),)

    targets = list(_targets(tiles, play.rules))
    least, meant = min(target.effort for target in targets), likely_kind(tiles)
    on_rack = set(without(play.rack, play.played.elements()))
    ranked: dict[tuple[tuple[Tile, ...], ...], tuple[tuple[int, ...], Mend]] = {}
    for target in (target for target in targets if target.effort == least):
        adding = len(target.lacking) - target.jokers
        for add in islice(combinations(target.lacking, adding), len(COLOURS)):
            becomes = _lay(tiles, target, add)
            remove = tuple(without(tiles, becomes))
            same_order = without(becomes, add) == without(tiles, remove)
            loses_first = bool(tiles) and tiles[0] not in becomes
            unheld = len(set(add) - on_rack)
            rank = (len(remove), target.kind != meant, loses_first, unheld, not same_order)
            mend = Mend("edit", with_sets(becomes), add, remove, (becomes,))
            if (add, remove) not in ranked or rank < ranked[add, remove][0]:
                ranked[add, remove] = rank, mend
    best = [mend for _, mend in sorted(ranked.values(), key=lambda entry: entry[0])]
    simple = len(best[0].add) <= 1 and len(best[0].remove) <= 1
    alike = [mend for mend in best[: 1 + simple] if len(mend.add) == len(best[0].add)]
    return tuple(sorted(alike, key=lambda mend: mend.add))


def _split(tiles: TileSet, rules: Rules) -> tuple[TileSet, TileSet] | None:
    if not 2 * SHORTEST <= len(tiles) <= 2 * HIGHEST:
        return None
    for order in (tiles, sorted(tiles)):
        for cut in sorted(range(len(tiles)), key=lambda cut: abs(2 * cut - len(tiles))):
            halves = TileSet(order[:cut]), TileSet(order[cut:])
            if all(readings(half, rules) for half in halves):
                return halves
    return None


def _targets(tiles: TileSet, rules: Rules) -> Iterator[_Target]:
    here = set(tiles.numbered)
    jokers = len(tiles.joker_places)
    for kind, faces in plain_sets(sorted(here) or [face(COLOURS[0], 1)], rules):
        lacking = [tile for tile in faces if tile not in here]
        covered = min(jokers, len(lacking))
        added = len(lacking) - covered
        removed = len(tiles) - (len(faces) - added)
        # A swap is more to do than one change, and less than two.
        yield _Target(2 * max(added, removed) + min(added, removed), kind, faces, lacking, covered)


def _lay(tiles: TileSet, target: _Target, add: tuple[Tile, ...]) -> TileSet:
    if target.kind == "run":
        return TileSet(t if t in add or t not in target.lacking else JOKER for t in target.faces)
    kept = [tile for tile in dict.fromkeys(tiles) if tile in target.faces]
    return TileSet([*kept, *[JOKER] * target.jokers, *add])
