"""The search itself: a cheapest path up the numbers.

This is the dynamic programme of van Rijn, Takes and Vis (arXiv:1604.07553), with its states taken
cheapest first. So the first to pass the top number is the best, and a state can be dropped if one
with no more burden has already been at its stage.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rummikub.engine.readings import SHORTEST, top_number
from rummikub.engine.tiles import HIGHEST
from rummikub.solver.search.budget import Budget
from rummikub.solver.search.column import (
    BURDEN,
    FOR_GROUPS,
    IN_RUNS,
    LAVISH_JOKERS,
    NO_RUNS,
    PAID,
    SPENT,
    THRIFTY_JOKERS,
    TOTAL,
    Column,
    groups_after,
)
from rummikub.solver.search.groups import GroupWay
from rummikub.solver.search.runs import Style
from rummikub.solver.search.stages import Offer, stages
from rummikub.solver.search.stock import COLUMN, Score, Stock, holds, jokers_in, worth

# The choices so far, the last first: a way and its groups, or an offer that was taken.
_Trail = tuple[int, GroupWay | Offer, "_Trail"] | None
# States are plain tuples, which sort in the order that they are taken in:
#   rank     the cost or, where sets are to be kept, how many were not
#   -jokers  in hand; states with more come first, as they are few and outdo many
#   -stage   the furthest first
#   cost, points still lacking, burden, tiles still to lay, a serial number, and the trail
_State = tuple[int, int, int, int, int, int, int, int, _Trail]

# Work is counted in ways tried. Comparing two states takes about this many times less.
_COMPARISONS = 8
_WORK_PER_STATE = 4


class Path(NamedTuple):
    choices: list[tuple[int, GroupWay | Offer]]
    jokers_over: int


def sweep(stock: Stock, limit: Score, budget: Budget, *, thrifty: bool) -> Path | None:
    """Of the paths within `limit`, the cheapest or, given sets to keep, the tidiest."""
    return _Sweep(stock, limit, budget, thrifty).run()


class _Sweep:
    def __init__(self, stock: Stock, limit: Score, budget: Budget, thrifty: bool) -> None:
        self.stock, self.limit, self.budget = stock, limit, budget
        self.style = Style(thrifty, fewest=stock.most == "fewest")
        self.joker_burdens = THRIFTY_JOKERS if thrifty else LAVISH_JOKERS
        self.stages = stages(stock)
        self.top = top_number(stock.rules)
        self.columns: dict[tuple[int, int], Column] = {}
        self.queue = list(self._starts())
        self.serial = len(self.queue)
        heapify(self.queue)

    def _starts(self) -> Iterator[_State]:
        """A state for each number of jokers that the rack may play."""
        stock, (thrifty, fewest) = self.stock, self.style
        jokers, optional = jokers_in(stock.tiles), jokers_in(stock.optional)
        for held_back in range(1 if thrifty and not fewest else min(jokers, optional) + 1):
            charged = optional - held_back if fewest else held_back
            cost = charged * worth(0, stock.most, stock.rules)
            lacking = stock.points or int(stock.must_play_one and not cost)
            held = jokers - held_back
            burden, rank = NO_RUNS | self.joker_burdens[held], 0 if stock.keep else cost
            if cost <= self.limit.cost:
                yield rank, -held, 0, cost, lacking, burden, stock.tiles - jokers, held_back, None

    def run(self) -> Path | None:
        been: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        while self.queue:
            state = heappop(self.queue)
            _, jokers, stage, cost, lacking, burden, tiles, _, trail = state
            if -stage == len(self.stages):
                if not lacking and (self.style.thrifty or not jokers):
                    return Path(_unwind(trail), -jokers)
                continue
            earlier = been.setdefault((stage, tiles), [])
            self.budget.spend(_WORK_PER_STATE + len(earlier) // _COMPARISONS)
            for its_burden, its_cost, it_lacks in earlier:
                if its_burden | burden == burden and its_cost <= cost and it_lacks <= lacking:
                    break
            else:
                earlier.append((burden, cost, lacking))
                task = self.stages[-stage]
                if isinstance(task, Offer):
                    self._answer(task, state)
                else:
                    self._lay(task, state)
        return None

    def _answer(self, offer: Offer, state: _State) -> None:
        rank, jokers, stage, cost, lacking, burden, tiles, _, trail = state
        self.serial += 2
        if offer.kept is None or rank < self.limit.disturbed:
            refused = rank + (offer.kept is not None), jokers, stage - 1, cost, lacking, burden
            heappush(self.queue, (*refused, tiles, self.serial - 1, trail))
        held = -jokers - offer.jokers
        if held >= 0 and holds(tiles, offer.takes):
            burden ^= self.joker_burdens[-jokers] ^ self.joker_burdens[held]
            taken = rank, -held, stage - 1, cost, max(0, lacking - offer.points), burden
            tiles += offer.gives - offer.takes
            heappush(self.queue, (*taken, tiles, self.serial, (0, offer, trail)))

    def _lay(self, number: int, state: _State) -> None:
        """Queues every way to lay the tiles of one number. Nearly all the time is spent here."""
        rank, jokers, stage, cost, lacking, burden, tiles, _, trail = state
        stock, thrifty, jokers = self.stock, self.style.thrifty, -jokers
        ways = self._column(number, tiles).ways(burden, jokers)
        self.budget.spend(len(ways))
        price, pinned = worth(number, stock.most, stock.rules), stock.group_pins.count(number)
        above = tiles >> COLUMN * (number + 1) << COLUMN * (number + 1)
        for way in ways:
            for groups in groups_after(way & FOR_GROUPS, jokers, pinned, thrifty):
                new_cost = cost + price * (groups.left + (way >> PAID & TOTAL))
                if new_cost > self.limit.cost:
                    continue
                held = jokers - groups.jokers - (way >> SPENT & TOTAL)
                self.serial += 1
                following = (
                    rank if stock.keep else new_cost,
                    -held,
                    stage - 1,
                    new_cost,
                    lacking and self._still_lacking(lacking, new_cost, number, way, groups),
                    way >> BURDEN | self.joker_burdens[held],
                    above,
                    self.serial,
                    (way, groups, trail),
                )
                heappush(self.queue, following)

    def _column(self, number: int, tiles: int) -> Column:
        column = self.columns.get((number, tiles))
        if column is None:
            shift, room = COLUMN * number, min(SHORTEST, self.top - number)
            optional, pins = self.stock.optional >> shift, self.stock.run_pins >> shift
            column = Column(tiles >> shift, optional, pins, room, self.style)
            self.columns[number, tiles] = column
        return column

    def _still_lacking(
        self, lacking: int, cost: int, number: int, way: int, groups: GroupWay
    ) -> int:
        if not self.stock.points:  # what lacks is the one tile that has to be played
            return 0 if cost else 1
        laid = (way >> IN_RUNS & TOTAL) + groups.tiles + groups.jokers
        return max(0, lacking - laid * (number if number <= HIGHEST else 1))


def _unwind(trail: _Trail) -> list[tuple[int, GroupWay | Offer]]:
    choices = []
    while trail:
        way, choice, trail = trail
        choices.append((way, choice))
    return choices[::-1]
