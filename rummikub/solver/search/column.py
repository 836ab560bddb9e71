"""All four colours at one number: the ways to lay its tiles, packed in integers for speed.

A *burden* is what a search carries from one number to the next: the open runs and the jokers in
hand. Its counts are written in unary, so that one burden is no worse than another exactly when
its bits are a subset of the other's.

A *way* is a `RunWay` with each figure in a field of its own, so that adding the ways of the four
colours gives their totals and the next burden at once.
"""

from functools import lru_cache

from rummikub.engine.rules import SWITCHES
from rummikub.engine.tiles import COLOURS
from rummikub.solver.search.groups import GroupWay, group_ways
from rummikub.solver.search.runs import Cell, OpenRuns, RunWay, Style, run_ways
from rummikub.solver.search.stock import CELL, CELL_MASK, COLUMN, cell

_MOST_JOKERS = max(map(int, SWITCHES["jokers"]))
_MOST_RUNS = max(map(int, SWITCHES["copies"])) + _MOST_JOKERS
_EACH_COLOUR = range(len(COLOURS))

# The fields of a burden: the jokers, then three counts for each colour.
_JOKER_BITS = 2 * _MOST_JOKERS
_RUN_BITS = 3 * _MOST_RUNS
_UNARY = (1 << _MOST_RUNS) - 1

# The fields of a way. Totals are a byte wide, and the others hold a cell for each colour.
TOTAL = 0xFF
_LEAST = 8  # the first byte is the jokers spent and owed
_MOST = _LEAST + COLUMN
SPENT = _MOST + COLUMN
PAID = SPENT + 8
IN_RUNS = PAID + 8
_RUNS = IN_RUNS + 8
_JOKERS = _RUNS + COLUMN
BURDEN = _JOKERS + COLUMN
FOR_GROUPS = (1 << SPENT) - 1

_THREE_NUMBERS = CELL_MASK * (1 + (1 << COLUMN) + (1 << 2 * COLUMN))


def _unary(count: int) -> int:
    return (1 << count) - 1


def _runs_burden(runs: OpenRuns, colour: int) -> int:
    """Fewer short runs are better, and so are more runs in all."""
    counts = runs.ones, runs.ones + runs.twos, _MOST_RUNS - sum(runs)
    bits = sum(_unary(count) << _MOST_RUNS * place for place, count in enumerate(counts))
    return bits << _JOKER_BITS + _RUN_BITS * colour


def _open_runs(burden: int, colour: int) -> OpenRuns:
    bits = burden >> _JOKER_BITS + _RUN_BITS * colour
    ones, short, absent = ((bits >> _MOST_RUNS * place & _UNARY).bit_count() for place in range(3))
    return OpenRuns(ones, short - ones, _MOST_RUNS - absent - short)


NO_RUNS = sum(_runs_burden(OpenRuns(), colour) for colour in _EACH_COLOUR)
_BLACK, _BLUE, _ORANGE, _RED = (
    _unary(_RUN_BITS) << _JOKER_BITS + _RUN_BITS * colour for colour in _EACH_COLOUR
)
# By the jokers in hand. More are better in a thrifty search; otherwise each has to find a place.
THRIFTY_JOKERS = [_unary(_MOST_JOKERS - held) for held in range(_MOST_JOKERS + 1)]
LAVISH_JOKERS = [bits | _unary(held) << _MOST_JOKERS for held, bits in enumerate(THRIFTY_JOKERS)]


class _Lane:
    """One colour of a column. Equal lanes are one object, which is quick to look up by."""

    def __init__(
        self, colour: int, copies: int, optional: int, pins: int, room: int, style: Style
    ) -> None:
        above = (cell(copies, 0, step) + cell(pins, 0, step) for step in (1, 2))
        self.cell = Cell(cell(copies, 0), optional, cell(pins, 0), next(above), next(above), room)
        self.colour, self.style = colour, style


_lane = lru_cache(maxsize=8192)(_Lane)


@lru_cache(maxsize=50_000)
def _ways(lane: _Lane, burden: int, jokers: int) -> tuple[int, ...]:
    ways = run_ways(_open_runs(burden, lane.colour), lane.cell, jokers, lane.style)
    return tuple(_pack(way, lane.colour) for way in ways)


def _pack(way: RunWay, colour: int) -> int:
    cells = way.least << _LEAST | way.most << _MOST | way.runs << _RUNS | way.jokers << _JOKERS
    totals = way.jokers + way.owed | way.jokers << SPENT | way.paid << PAID | way.runs << IN_RUNS
    return totals | cells << CELL * colour | _runs_burden(way.after, colour) << BURDEN


def runs_of(way: int, colour: int) -> tuple[int, int]:
    """How many runs of that colour pass through, and how many of them by a joker from the hand."""
    return cell(way >> _RUNS, colour), cell(way >> _JOKERS, colour)


def offered_to_groups(way: int) -> tuple[list[int], list[int]]:
    """For each colour, how many tiles the groups must take, and how many they may."""
    least, most = way >> _LEAST, way >> _MOST
    return [cell(least, c) for c in _EACH_COLOUR], [cell(most, c) for c in _EACH_COLOUR]


@lru_cache(maxsize=50_000)
def groups_after(way: int, jokers: int, pinned: int, thrifty: bool) -> tuple[GroupWay, ...]:
    """The groups that go with a way for the runs, which is given as `way & FOR_GROUPS`."""
    least, most = offered_to_groups(way)
    return tuple(group_ways(least, most, pinned, jokers - (way & TOTAL), thrifty=thrifty))


class Column:
    """The tiles of one number. The counts are shifted so that this number comes first."""

    def __init__(self, tiles: int, optional: int, pins: int, room: int, style: Style) -> None:
        self._lanes = [
            _lane(
                colour,
                tiles >> CELL * colour & _THREE_NUMBERS,
                optional >> CELL * colour & CELL_MASK,
                pins >> CELL * colour & _THREE_NUMBERS,
                room,
                style,
            )
            for colour in _EACH_COLOUR
        ]

    def ways(self, burden: int, jokers: int) -> list[int]:
        """Every way to carry the runs of all four colours through this number."""
        black, blue, orange, red = self._lanes
        blues = _ways(blue, burden & _BLUE, jokers)
        reds = _ways(red, burden & _RED, jokers)
        warm = [
            way
            for one in _ways(orange, burden & _ORANGE, jokers)
            for other in reds
            if (way := one + other) & TOTAL <= jokers
        ]
        return [
            way
            for one in _ways(black, burden & _BLACK, jokers)
            for other in blues
            if (cold := one + other) & TOTAL <= jokers
            for rest in warm
            if (way := cold + rest) & TOTAL <= jokers
        ]
