"""Finding the best play that the judge accepts.

The sweep knows neither the strict joker rules nor which sets make an opening on a table in play.
Its answer is therefore a bound. Mostly the judge accepts it; if not, the question is split into
narrower cases, and each is swept in turn unless it cannot beat the best play so far.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rummikub.engine.faults import Fault
from rummikub.engine.judge import judge_play
from rummikub.engine.play import Play
from rummikub.engine.readings import readings
from rummikub.engine.table import Table, TileSet, without
from rummikub.engine.tiles import JOKER, Tile
from rummikub.solver.search.arrange import arrange, pair_off
from rummikub.solver.search.budget import Budget, OutOfWorkError
from rummikub.solver.search.cases import Case, Question
from rummikub.solver.search.joker_cases import Split, by_fate, by_host
from rummikub.solver.search.layout import lay_out
from rummikub.solver.search.opening_cases import LISTING_WORK, by_opening_set
from rummikub.solver.search.stock import Score, Stock

WORK = 3_000_000
TIDYING_WORK = 1_000_000
_WORK_PER_CASE = 200


class Found(NamedTuple):
    table: Table
    played: list[Tile]
    score: Score


class Search:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.best: Found | None = None
        # What playing nothing would cost: any play has to beat it.
        self._cost = len(question.rack) + 1 if question.most == "fewest" else question.cost([])
        self._doubt = self._cost  # the least that a play which was passed over could cost
        self._keepable = [old for old in question.keep if readings(old, question.rules)]
        self._tidying = False
        self._budget = Budget(WORK)
        self._seen: set[Case] = set()

    def find_best(self) -> bool:
        """Whether `best` is then proved to be the best, or to be rightly None."""
        try:
            self._explore(self.question.first_case())
        except OutOfWorkError:
            return False
        return self._cost <= self._doubt

    def tidy(self) -> None:
        """Looks for a play as good as `best` that leaves more sets whole."""
        self._tidying, self._budget, self._seen = True, Budget(TIDYING_WORK), set()
        with suppress(OutOfWorkError):
            self._explore(self.question.first_case())

    def _explore(self, case: Case) -> None:
        self._budget.spend(_WORK_PER_CASE)
        stock = None if case in self._seen else self.question.stock(case)
        self._seen.add(case)
        found = stock and self._sweep(case, stock)
        if not (stock and found and self._improves(found.score)):
            return
        faults = self._faults(case, found.table)
        if not faults:
            self.best, self._cost = found, found.score.cost
            return
        split = self._split(case, stock, faults)
        if not split.complete:
            self._doubt = min(self._doubt, found.score.cost)
        for narrower in split.cases:
            self._explore(narrower)
            if not self._improves(found.score):
                break

    def _improves(self, score: Score) -> bool:
        if self._tidying and self.best:
            return score < self.best.score
        return score.cost < self._cost

    def _sweep(self, case: Case, stock: Stock) -> Found | None:
        question = self.question
        keep = _less(self._keepable, case.fixed)
        # The sweep counts only what is left to decide.
        settled = len(question.required(case)) if question.most == "fewest" else 0
        if self._tidying and self.best:
            limit = Score(self._cost - settled, self.best.score.disturbed - 1)
            stock = stock._replace(keep=tuple(keep))
            if limit.disturbed < 0:
                return None
        else:
            limit = Score(self._cost - settled - 1)
        sets = lay_out(stock, limit, self._budget)
        if sets is None:
            return None
        olds = keep
        if stock.points or case.pinned:
            # Order gives a joker its meaning, and here the meaning was chosen for a reason.
            olds = [old for old in keep if JOKER not in old or old in sets]
        same, others = pair_off(sets, olds)
        table = arrange([*case.fixed, *same, *others], question.keep)
        played = without(table.tiles, question.before.tiles)
        return Found(table, played, Score(question.cost(played), len(keep) - len(same)))

    def _faults(self, case: Case, after: Table) -> Sequence[Fault]:
        question = self.question
        if not question.opening and case == Case():
            return ()
        play = Play(question.before, question.rack, after, not question.opening, question.rules)
        return judge_play(play).faults

    def _split(self, case: Case, stock: Stock, faults: Sequence[Fault]) -> Split:
        question = self.question
        if question.table_is_shut and not all(readings(s, question.rules) for s in question.before):
            return Split((), complete=True)  # a broken set, which an opening may not mend
        may_lack_points = question.opening and case.points < question.rules.opening_points
        lacks_points = any(fault.code == "opening-too-low" for fault in faults)
        if may_lack_points and (lacks_points or not (case.unsettled or case.unhoused)):
            return Split(by_opening_set(question, case, self._budget), complete=True)
        if case.unsettled:
            blamed = (fault.old_set for fault in faults if fault.old_set in case.unsettled)
            return by_fate(question, case, stock, next(blamed, None) or case.unsettled[0])
        if case.unhoused:
            self._budget.spend(LISTING_WORK)
            return by_host(question, case, stock)
        return Split((), complete=False)


def _less(sets: list[TileSet], gone: Sequence[TileSet]) -> list[TileSet]:
    left = list(sets)
    for tiles in gone:
        if tiles in left:
            left.remove(tiles)
    return left
