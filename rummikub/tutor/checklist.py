"""The steps of a play that was shown, ticked off as the player makes them by hand.

Ticks are read from the table, so they follow undo and need no saving.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rummikub.engine.play import Play
from rummikub.engine.position import Position
from rummikub.engine.shapes import shape
from rummikub.engine.table import Table, TileSet, without
from rummikub.engine.tiles import Tile
from rummikub.solver.steps import Step, tell

# A set whatever its order: its tiles, each with what it stands for.
_Set = tuple[tuple[Tile, tuple[Tile, ...]], ...]


class _Change(NamedTuple):
    step: Step
    before: Counter[_Set]
    after: Counter[_Set]


@dataclass(frozen=True)
class Checklist:
    goal: Position  # a legal play

    @staticmethod
    def read(text: str) -> Checklist | None:
        """From `str(goal)`. Anything but a legal play has no steps."""
        goal = Position.parse(text)
        return Checklist(goal) if goal.verdict else None

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tell(self.goal.play)

    def is_for(self, play: Play) -> bool:
        goal = self.goal
        same = (play.before, play.opened, play.rules) == (goal.table, goal.opened, goal.rules)
        return same and sorted(play.rack) == sorted(goal.rack)

    def is_followed(self, play: Play) -> bool:
        """Whether only tiles that the steps move have been moved."""
        goal, now = self.goal.play, self._sets(play.after)
        untouched = self._changes[0].before.copy()
        for change in self._changes:
            untouched &= change.after
        return play.played <= goal.played and untouched <= now

    def ticks(self, play: Play) -> list[bool]:
        now, done = self._sets(play.after), dict[int, bool]()
        for number in reversed(range(len(self.steps))):
            done[number] = self._is_done(number, now, done, play)
        return [done[number] for number in range(len(self.steps))]

    def _is_done(self, number: int, now: Counter[_Set], done: dict[int, bool], play: Play) -> bool:
        step, before, after = self._changes[number]
        made = after - before
        users = {each: self._user(number, each) for each in made}
        if not Counter(step.played) <= play.played:
            return False
        if all(user is not None and done[user] for user in users.values()):
            return True
        if any(
            now[each] > after[each] and not self._comes_back(number, each)
            for each in before - after
            if _is_valid(each, play)
        ):
            return False
        rows = list((now - (before & after)).elements())
        for each in (each for each in made.elements() if _is_valid(each, play)):
            user = users[each]
            if user is not None and done[user]:
                continue
            row = next((row for row in rows if self._holds(row, each, step, user)), None)
            if row is None:
                return False
            rows.remove(row)
        return True

    def _holds(self, row: _Set, made: _Set, step: Step, user: int | None) -> bool:
        """Whether `row` is that set, perhaps with the next change to it under way."""
        if row == made:
            return True
        here, wanted = _tiles(row), _tiles(made)
        # A tile that comes free when another goes in may wait where it is.
        may_hold = list(step.moved) if step.played else []
        if user is None:
            return (
                len(here) > len(wanted)
                and not without(wanted, here)
                and not without(here, wanted + may_hold)
            )
        later = self._changes[user]
        may_hold += [tile for each in later.after - later.before for tile in _tiles(each)]
        shared = len(here) - len(without(here, wanted))
        breaks_it = later.step.name != "add"
        return shared >= (2 if breaks_it else len(wanted)) and not without(here, wanted + may_hold)

    def _user(self, number: int, made: _Set) -> int | None:
        """The next step that changes this set."""
        later = enumerate(self._changes[number + 1 :], number + 1)
        return next((n for n, change in later if change.after[made] < change.before[made]), None)

    def _comes_back(self, number: int, old: _Set) -> bool:
        return any(change.after[old] > change.before[old] for change in self._changes[number + 1 :])

    @cached_property
    def _changes(self) -> list[_Change]:
        tables = [self._sets(table) for table in (self.goal.table, *(s.table for s in self.steps))]
        return list(map(_Change, self.steps, tables, tables[1:]))

    def _sets(self, table: Table) -> Counter[_Set]:
        shapes = (shape(tiles, self.goal.rules) for tiles in table)
        return Counter(tuple(sorted(zip(each.tiles, each.faces, strict=True))) for each in shapes)


def _tiles(each: _Set) -> list[Tile]:
    return [tile for tile, _faces in each]


def _is_valid(each: _Set, play: Play) -> bool:
    return shape(TileSet(_tiles(each)), play.rules).kind is not None
