"""Why a set is not valid, told for the set that the player most likely meant."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from rummikub.engine.faults import Fault, SetCode
from rummikub.engine.play import Play
from rummikub.engine.readings import SHORTEST, Kind
from rummikub.engine.rules import Rules
from rummikub.engine.table import TileSet
from rummikub.engine.tiles import COLOURS, HIGHEST, Tile, face

# A code, the places in the set that it marks, and the faces that are missing.
_Finding = tuple[SetCode, list[int], list[Tile]]


def set_faults(play: Play, index: int) -> list[Fault]:
    """The faults of a set of the table after that has no reading."""
    tiles = play.after[index]
    return [
        Fault(
            code,
            play,
            tiles=tuple(tiles[place] for place in places),
            places=tuple((index, place) for place in places),
            wanted=tuple(wanted),
            broken_set=index,
        )
        for code, places, wanted in _findings(tiles, play.rules)
    ]


def likely_kind(tiles: TileSet) -> Kind | None:
    """What the tiles resemble. One numbered tile or none could be either, and gives None too."""
    numbered = tiles.numbered
    if len(numbered) < 2:
        return "run" if len(tiles) > len(COLOURS) else None
    of_one_number = max(Counter(tile.number for tile in numbered).values())
    of_one_colour = max(Counter(tile.colour for tile in set(numbered)).values())
    numbers = sorted(tile.number for tile in numbered)
    counts_up = len(set(numbers)) == len(numbers) and numbers[-1] - numbers[0] < len(tiles)
    if len({tile.colour for tile in numbered}) == 1 < len(set(numbers)):
        return "run"
    if counts_up or of_one_colour > of_one_number:
        return "run" if counts_up or 2 * of_one_colour >= len(numbered) else None
    return "group" if of_one_number > 1 and 2 * of_one_number >= len(numbered) else None


def _findings(tiles: TileSet, rules: Rules) -> Iterator[_Finding]:
    everything = list(range(len(tiles)))
    if len(tiles) < SHORTEST:
        yield "too-short", everything, []
    if rules.one_joker_a_set and len(tiles.joker_places) > 1:
        yield "too-many-jokers", tiles.joker_places, []
    kind = likely_kind(tiles)
    if kind == "run":
        yield from _run_findings(tiles, rules)
    elif kind == "group":
        yield from _group_findings(tiles)
    elif len(tiles.numbered) > 1:
        yield "not-a-set", everything, []


def _where(tiles: TileSet, marked: list[Tile]) -> list[int]:
    return [place for place, tile in enumerate(tiles) if tile in marked]


def _group_findings(tiles: TileSet) -> Iterator[_Finding]:
    numbered = tiles.numbered
    number = Counter(tile.number for tile in numbered).most_common(1)[0][0]
    if strays := [tile for tile in numbered if tile.number != number]:
        yield "group-mixed-numbers", _where(tiles, strays), [face(t.colour, number) for t in strays]
    colours = Counter(tile.colour for tile in numbered)
    if repeats := [tile for tile in numbered if colours[tile.colour] > 1]:
        yield "group-repeat-colour", _where(tiles, repeats), []
    if len(tiles) > len(COLOURS):
        yield "group-too-long", list(range(len(tiles))), []


def _run_findings(tiles: TileSet, rules: Rules) -> Iterator[_Finding]:
    numbered = tiles.numbered
    if len(tiles) > HIGHEST:
        yield "run-too-long", list(range(len(tiles))), []
    colour = Counter(tile.colour for tile in numbered).most_common(1)[0][0]
    if strays := [tile for tile in numbered if tile.colour != colour]:
        yield "run-mixed-colours", _where(tiles, strays), [face(colour, t.number) for t in strays]
    numbers = Counter(tile.number for tile in numbered)
    if repeats := [tile for tile in numbered if numbers[tile.number] > 1]:
        yield "run-repeat", _where(tiles, repeats), []

    jokers = len(tiles) - len(numbered)
    line = sorted(numbers)
    if len(_missing(line)) <= jokers:
        return
    # Numbers that follow on only by going round the corner were meant to wrap.
    turns = [line[cut:] + [n + HIGHEST for n in line[:cut]] for cut in range(1, len(line))]
    bent = min(turns, key=lambda turn: len(_missing(turn)))
    wraps = len(_missing(bent)) <= jokers or (
        {1, HIGHEST} <= numbers.keys() and len(_missing(bent)) < len(_missing(line))
    )
    if wraps:
        line = bent
        if line[-1] > HIGHEST + rules.one_after_thirteen:
            corner = next(pair for pair in pairwise(line) if pair[1] > HIGHEST)
            yield "run-wraps", _where(tiles, _numbered_as(numbered, corner)), []
    if len(missing := _missing(line)) > jokers:
        sides = [n for low, high in pairwise(line) if high - low > 1 for n in (low, high)]
        wanted = [face(colour, (n - 1) % HIGHEST + 1) for n in missing]
        yield "run-gap", _where(tiles, _numbered_as(numbered, tuple(sides))), wanted


def _numbered_as(tiles: list[Tile], numbers: tuple[int, ...]) -> list[Tile]:
    return [tile for tile in tiles if tile.number in numbers or tile.number + HIGHEST in numbers]


def _missing(line: list[int]) -> list[int]:
    return [n for low, high in pairwise(line) for n in range(low + 1, high)]
