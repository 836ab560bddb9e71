"""Puts every state of a walk to all the checks, and keeps the tally."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.truth.advice_claims import false_in_panel
from tests.truth.every_table import TooManyTablesError
from tests.truth.hint_claims import false_after_drawing, false_by_following, false_in_hint
from tests.truth.learners import walk
from tests.truth.reading import form_of, sentences


@dataclass
class Audit:
    states: Counter = field(default_factory=Counter)  # by kind of start
    seen: set = field(default_factory=set)  # the different states among those
    hints: Counter = field(default_factory=Counter)  # by kind of hint
    false: list = field(default_factory=list)  # (what is false, the position, the words)
    undecided: int = 0  # states with too many tables to search them all
    said: dict = field(default_factory=lambda: defaultdict(list))  # samples of each form
    _good: dict = field(default_factory=lambda: defaultdict(set))

    def walk(self, start, seed, moves):
        for board in walk(start, seed, moves):
            self.states[start.kind] += 1
            self.seen.add(board.session.turn.text)
            try:
                self._check(board, self._good[start])
            except TooManyTablesError:
                self.undecided += 1
        if start.kind in ("deals", "puzzles"):
            del self._good[start]

    def add(self, other):
        self.states += other.states
        self.hints += other.hints
        self.seen |= other.seen
        self.false += other.false
        self.undecided += other.undecided
        self.said = other.said | self.said

    def _check(self, board, good):
        boards = [board.fork()]
        if not board.session.turn.verdict:
            boards.append(board.fork().do("end-turn"))
        for each in boards:
            drawn = each.view()
            told = drawn["panel"]
            cards = [f"{card['problem']} {card['advice']}" for card in told["cards"]]
            self._note(board, [*told["lines"], *cards], false_in_panel(each, drawn))
        asking = board.fork().do("hint").do("hint")
        hint = asking.session.help.hint
        self.hints[hint.kind] += 1
        self._note(board, hint.texts, false_in_hint(board, hint, asking.view()))
        self._note(board, (), false_by_following(board, hint, good))
        if board.exercise:
            self._note(board, (), false_after_drawing(board))

    def _note(self, board, texts, false):
        position = board.session.turn.text
        self.false += [(what, position, " | ".join(texts)) for what in false]
        for text in texts:
            for form in map(form_of, sentences(text)):
                if len(self.said[form]) < 3:
                    self.said[form].append((position, text))
