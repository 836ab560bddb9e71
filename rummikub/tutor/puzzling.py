"""A learner at the endless puzzles: the one in hand, and how the next is chosen."""

import datetime
import json
import random
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rummikub.engine.errors import RummikubError
from rummikub.engine.i18n import _
from rummikub.engine.position import Position
from rummikub.engine.position_text import read_query
from rummikub.solver.steps import StepName, title
from rummikub.tutor.course.attempt import Attempt
from rummikub.tutor.course.attempt_view import attempt_view
from rummikub.tutor.exercises.exercise import Exercise
from rummikub.tutor.panel import Json
from rummikub.tutor.puzzles import GRADES, TECHNIQUES, daily, grade_of, make_puzzle

VERSION = 1
MAX_SEED = 40


class Puzzling:
    def __init__(self) -> None:
        self.grade = 1
        self.technique: StepName | None = None
        self.seed = ""
        # Until the browser has said which puzzle it wants, making one would be wasted.
        self._show(Position(), "")

    def _show(self, position: Position, topic: str) -> None:
        self.topic = topic
        self.attempt = Attempt(Exercise(prompt=_("Play all your tiles."), position=position))
        self.attempt.hush(topic)

    def new(self, seed: str = "") -> None:
        self.seed = seed.strip()[:MAX_SEED] or str(random.Random().randrange(1, 1_000_000))
        puzzle = make_puzzle(self.seed, grade=self.grade, technique=self.technique)
        topic = _("Grade {grade}").format(grade=puzzle.grade)
        self._show(
            puzzle.position, topic + (f" · {title(self.technique)}" if self.technique else "")
        )

    def of_the_day(self, day: datetime.date) -> None:
        puzzle, self.seed = daily(day), ""
        topic = _("Puzzle of the day, {day.day} {day:%b} · Grade {grade}")
        self._show(puzzle.position, topic.format(day=day, grade=puzzle.grade))

    def arrive(self, query: str, saved: str, day: datetime.date) -> bool:
        """Opens a link, or the saved puzzle, or today's. Says whether what was saved was read."""
        readable = self._restore(saved) if saved else True
        try:
            if linked := read_query(query):
                self._shared(linked.replace(after=None))
            problem = ""
        except RummikubError as error:
            problem = _("This link could not be opened. {cause}").format(cause=error)
        if not self.attempt.exercise.position.rack:
            self.of_the_day(day)
        self.attempt.notice = problem or (
            "" if readable else _("Your saved puzzle was unreadable.")
        )
        return readable

    def _shared(self, position: Position) -> None:
        if position == self.attempt.exercise.position:
            return
        if (grade := grade_of(position)) is None:
            raise RummikubError(_("No way was found to play its whole rack, so it is no puzzle."))
        self.seed = ""
        self._show(position, _("A shared puzzle · Grade {grade}").format(grade=grade))

    def act(self, action: Mapping[str, Any]) -> None:
        if self.attempt.solved and action.get("do") == "new-puzzle":
            self.new()
        elif self.attempt.solved and action.get("do") == "again":
            self._show(self.attempt.exercise.position, self.topic)
        else:
            self.attempt.act(action)

    def view(self) -> Json:
        drawn = attempt_view(self.attempt, ["new-puzzle"])
        return drawn | {"look": "plain", "tools": [t for t in drawn["tools"] if t[0] != "draw"]}

    def text(self) -> str:
        attempt = self.attempt
        return json.dumps(
            {
                "version": VERSION,
                "position": str(attempt.exercise.position),
                "after": attempt.half_made,
                "hints": attempt.hints,
                **{name: getattr(self, name) for name in ("topic", "seed", "grade", "technique")},
            }
        )

    def _restore(self, saved: str) -> bool:
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            data = json.loads(saved)
            chosen = data["grade"] in GRADES and data["technique"] in (None, *TECHNIQUES)
            if data["version"] == VERSION and chosen:
                self._show(Position.parse(data["position"]), str(data["topic"]))
                self.attempt.resume(str(data["after"]), int(data["hints"]), 0)
                self.grade, self.technique = int(data["grade"]), data["technique"]
                self.seed = str(data["seed"])[:MAX_SEED]
                return True
        return False
