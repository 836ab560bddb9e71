"""The play that a beginner would find first, from the start of a turn or from its middle."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import get_args

from rummikub.engine.judge import judge_play
from rummikub.engine.opening import untouched
from rummikub.engine.play import Play
from rummikub.engine.readings import SHORTEST, readings
from rummikub.engine.rules import Rules
from rummikub.engine.table import Rack, Table, TileSet, without
from rummikub.engine.tiles import JOKER, Tile
from rummikub.solver.best import find_move
from rummikub.solver.steps import Step, StepName, tell_from
from rummikub.solver.steps.arranging import in_place
from rummikub.solver.steps.pieces import shape
from rummikub.solver.tinkering import Attempt, Tinkering

EASIEST_FIRST: tuple[StepName, ...] = get_args(StepName)
# The most steps in a play that counts as easy.
_FEW_STEPS = 2
# The attempts that tinkering may make, and how many of its tables are judged, and then told.
_ATTEMPTS, _JUDGED, _TOLD = 3000, 150, 12
# How much more trouble than the first legal table another may be, and still have fewer steps.
_SLACK = 3


@dataclass(frozen=True)
class SimplePlay:
    """Falsy when none was found; `optimal` then says that there is proved to be none."""

    table: Table
    steps: tuple[Step, ...] = ()
    optimal: bool = False

    @property
    def played(self) -> Rack:
        return Rack(tile for step in self.steps for tile in step.played)

    def __bool__(self) -> bool:
        return bool(self.steps)


def simplest_play(
    before: Table, rack: Rack, *, opened: bool, rules: Rules, must_play: Sequence[Tile] = ()
) -> SimplePlay:
    """A legal play in few and easy steps, which spends a joker only if it must."""
    return simplest_finish(Play(before, rack, before, opened, rules), must_play)


def simplest_finish(play: Play, must_play: Sequence[Tile] = ()) -> SimplePlay:
    """From a half-made `play.after` to a legal play that keeps the tiles played so far."""
    needed = [*play.played.elements(), *must_play]
    spare = without(play.rack, needed)
    plain = [tile for tile in spare if not tile.is_joker]
    found: list[SimplePlay] = []
    for rack in [plain, spare] if plain != spare else [spare]:
        solve = partial(
            find_move,
            play.before,
            Rack([*needed, *rack]),
            opened=play.opened,
            rules=play.rules,
            must_play=needed,
            keep=play.after,
            most="fewest",
        )
        move = solve()
        if not move and move.optimal:
            continue
        found += _told(play, _tinker(play, must_play, rack))
        kept = [each for each in found if not _undone(play, each)]
        if move and all(len(each.steps) > _FEW_STEPS for each in kept):
            found += _told(play, [solve(tidy=True).table])
        if any(not _undone(play, each) for each in found):
            break
    if not found:
        return SimplePlay(play.after, optimal=move.optimal)
    return min(found, key=lambda each: (_undone(play, each), _effort(each, must_play)))


def simple_extra(play: Play) -> SimplePlay:
    """A step or two that add to a play that is legal already. Jokers go only to end the game."""
    rack = without(play.rack, play.played.elements())
    plain = [tile for tile in rack if not tile.is_joker]
    found = _told(play, _tinker(play, (), plain))
    if plain != rack and len(plain) < SHORTEST:
        found += _told(play, _tinker(play, rack, ()))
    few = [each for each in found if len(each.steps) <= _FEW_STEPS]
    return min(few, key=_effort, default=SimplePlay(play.after))


def _tinker(play: Play, must_play: Sequence[Tile], rack: Sequence[Tile]) -> Iterator[Table]:
    """Legal tables near `play.after`, the nearest first."""
    locked = _out_of_bounds(play)
    if locked is None:
        return
    shapes = [shape(t, play.rules) for i, t in enumerate(play.after) if i not in locked]
    loose = [tile for read in shapes if not read.kind for tile in read.tiles]
    loose += [*(play.old_tiles - play.new_tiles).elements(), *must_play]
    start = Attempt(tuple(read.tiles for read in shapes if read.kind), tuple(loose), tuple(rack))
    tinkering = Tinkering(start, play.rules, _ATTEMPTS)
    for sets, cost in islice(tinkering, _JUDGED):
        table = Table([*(play.after[index] for index in locked), *sets])
        if judge_play(replace(play, after=table)).legal:
            tinkering.limit = min(tinkering.limit, cost + _SLACK)
            yield table


def _out_of_bounds(play: Play) -> list[int] | None:
    """The sets that a player who is opening must leave; None if some are touched already."""
    if not play.is_opening:
        return []
    kept = list(untouched(play).values())
    if play.rules.table_on_opening_turn:
        opening = judge_play(play).opening
        return [] if opening and opening.points >= play.rules.opening_points else kept
    return kept if len(kept) == len(play.before) else None


def _told(play: Play, tables: Iterable[Table]) -> list[SimplePlay]:
    arranged = (in_place(table, play.after, play.rules) for table in islice(tables, _TOLD))
    return [SimplePlay(table, tell_from(play.after, table, play.rules)) for table in arranged]


def _undone(play: Play, finish: SimplePlay) -> int:
    """How many sets that the player has begun, or has laid from the rack, are pulled apart."""
    ends = [Counter(tiles) for tiles in finish.table]
    begun = [Counter(tiles) for tiles in play.after if _is_own_work(play, tiles)]
    return sum(not any(tiles <= end for end in ends) for tiles in begun)


def _is_own_work(play: Play, tiles: TileSet) -> bool:
    if tiles in play.before:
        return False
    if readings(tiles, play.rules):
        return Counter(tiles) <= play.played
    return any(readings([*tiles, *[JOKER] * lacking], play.rules) for lacking in (1, 2))


def _effort(finish: SimplePlay, must_play: Sequence[Tile] = ()) -> tuple[int, ...]:
    steps, played = finish.steps, finish.played
    jokers = without(played, must_play).count(JOKER)
    # Putting a freed tile back is easy too, but using it with a rack tile is what it was freed for.
    gains = len(played) > jokers and len(steps) <= _FEW_STEPS + jokers
    hardness = [EASIEST_FIRST.index(step.name) for step in steps]
    moved = sum(len(step.moved) for step in steps)
    return jokers, not gains, len(steps), max(hardness), sum(hardness), moved, len(played)
