"""The order of the steps: one set of the goal at a time, always the one that leaves least mess."""

from collections.abc import Collection
from typing import NamedTuple

from rummikub.solver.steps.changes import Change, pieces_of
from rummikub.solver.steps.manipulations import cut, gather
from rummikub.solver.steps.matching import exchange, twins
from rummikub.solver.steps.pieces import Goal, Layout, tiles_of

# How many sets are weighed as the next to finish.
_CHOICES = 6
# How many sets are finished on trial before other matchings of equal tiles are left untried.
_TRIALS = 80
# The cost of a step, of each tile that it frees, and of what lies waiting or broken after it.
_STEP, _FREED, _WAITING, _BROKEN = 8, 2, 1, 3


class _Plan(NamedTuple):
    changes: list[Change]
    cost: int
    left: Layout = Layout((), ())


def plan(layout: Layout, goal: Goal, first: Collection[int] = ()) -> tuple[Layout, list[Change]]:
    """The changes that lead to the goal, the sets `first` first, and the layout they start from.

    That layout differs from the one given where equal tiles are better sent the other way round.
    """
    planner = _Planner(goal, first)
    best = planner.whole(layout)
    for one, other in list(twins(layout, goal, first)):
        if planner.trials > _TRIALS:
            break
        rival_layout = exchange(layout, goal, one, other)
        rival = planner.whole(rival_layout)
        if rival.cost < best.cost:
            layout, best = rival_layout, rival
    return layout, best.changes


class _Planner:
    def __init__(self, goal: Goal, first: Collection[int]) -> None:
        self.goal, self.first = goal, first
        self.trials = 0
        self._untangled: dict[Layout, _Plan] = {}

    def whole(self, layout: Layout) -> _Plan:
        self.trials += 1
        plans = [self._untangle(each) for each in sorted(self._tangles(layout), key=self._urgency)]
        return _chain(plans)

    def _untangle(self, tangle: Layout) -> _Plan:
        if tangle not in self._untangled:
            chosen, left = [], tangle
            while homes := self._unfinished(left):
                plans = [self._finish(left, home) for home in homes[:_CHOICES]]
                chosen.append(min(plans, key=lambda each: (_mess(each.left), each.cost)))
                left = chosen[-1].left
            self._untangled[tangle] = _chain(chosen)
        return self._untangled[tangle]

    def _tangles(self, layout: Layout) -> list[Layout]:
        """The parts of the play that have nothing to do with each other."""
        linked = [{home} for home in self._unfinished(layout)]
        for row in layout.rows:
            if len(row.homes) > 1:
                together = set[int]().union(*(homes for homes in linked if homes & row.homes))
                linked = [homes for homes in linked if not homes & row.homes] + [together]
        return [
            Layout(
                tuple(row for row in layout.rows if row.homes <= homes),
                tuple(piece for piece in layout.rack if piece.home in homes),
            )
            for homes in sorted(linked, key=min)
        ]

    def _urgency(self, tangle: Layout) -> tuple[bool, bool, bool, int]:
        """Broken sets are mended first; then come the opening, and the easiest rack tiles."""
        opens = any(piece.home in self.first for piece in tangle.rack)
        mixed = sum(len(row.homes) > 1 for row in tangle.rows)
        return not _mess(tangle), not opens, not tangle.rack, mixed

    def _unfinished(self, layout: Layout) -> list[int]:
        """The homes still to be made: first those with waiting tiles, then the least scattered."""
        scattered = dict.fromkeys((piece.home for piece in layout.rack), 0)
        waiting: set[int] = set()
        for row in layout.rows:
            if not self.goal.is_finished(row):
                for home in row.homes:
                    scattered[home] = scattered.get(home, 0) + (len(row.homes) > 1)
                waiting |= set() if row.kind else row.homes
        return sorted(scattered, key=lambda home: (home not in waiting, scattered[home], home))

    def _finish(self, layout: Layout, home: int) -> _Plan:
        self.trials += 1
        changes: list[Change] = []
        cost = 0
        while change := self._towards(layout, home):
            layout = change.apply(layout)
            if merged := changes and changes[-1].merged(change):
                changes[-1] = merged
            else:
                changes.append(change)
                cost += _STEP + _mess(layout)
            cost += _waste(change)
        return _Plan(changes, cost, layout)

    def _towards(self, layout: Layout, home: int) -> Change | None:
        rows = layout.holding(home)
        if mixed := [row for row in rows if len(row.homes) > 1]:
            # The row with most of the set goes last, when the tiles that mend it are free.
            row = min(
                mixed, key=lambda row: (len(row.part(home)), -len(row.homes) / len(row.pieces))
            )
            return cut(layout, self.goal, row, home)
        if rows and self.goal.is_finished(rows[0]):
            return None
        return gather(layout, self.goal, home)


def _chain(plans: list[_Plan]) -> _Plan:
    changes = [change for each in plans for change in each.changes]
    return _Plan(changes, sum(each.cost for each in plans))


def _waste(change: Change) -> int:
    """Tiles had better stay put, and swapping one for its twin is absurd."""
    freed = tiles_of(pieces_of(change.freed))
    absurd = any(piece.tile in freed for piece in change.brought)
    return _FREED * len(freed) + 3 * _STEP * absurd


def _mess(layout: Layout) -> int:
    return sum(_WAITING if row.loose else _BROKEN for row in layout.rows if not row.kind)
