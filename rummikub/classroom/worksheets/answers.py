"""What the key shows of one exercise."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rummikub.classroom.worksheets import words
from rummikub.engine.i18n import _
from rummikub.engine.opening import untouched
from rummikub.engine.play import Play
from rummikub.engine.tiles import Tile
from rummikub.engine.words.names import plain
from rummikub.tutor.exercises.exercise import Exercise
from rummikub.tutor.exercises.help import solution
from rummikub.tutor.exercises.marking import mark_draw
from rummikub.tutor.exercises.questions import mark_answer, picks


class Row(NamedTuple):
    tiles: tuple[Tile, ...]
    changed: bool
    from_rack: tuple[int, ...]  # places in the row


@dataclass(frozen=True)
class Answer:
    tick: str = ""  # the words beside the right box
    place: int | None = None  # of that box, among a question's options
    mistake: str = ""
    table: tuple[Row, ...] = ()
    steps: tuple[str, ...] = ()
    why: str = ""
    also: str = ""

    @property
    def changed_sets(self) -> int:
        return sum(row.changed for row in self.table)


def answer(exercise: Exercise) -> Answer:
    """The exercise must be sound."""
    if exercise.is_question:
        place, pick = next(each for each in enumerate(picks(exercise)) if each[1].right)
        why = plain(" ".join(mark_answer(exercise, place).lines))
        return Answer(tick=plain(pick.option.label), place=place, why=why)
    if exercise.kind == "draw":
        return Answer(tick=_("No play: draw."), why=plain(" ".join(mark_draw(exercise).lines)))
    steps = solution(exercise)
    faults = exercise.position.verdict.faults if exercise.kind == "mend" else ()
    return Answer(
        mistake=plain(" ".join(fault.explanation.problem for fault in faults[:1])),
        table=_rows(replace(exercise.position.play, after=steps[-1].table)),
        steps=tuple(step.sentence for step in steps),
        why=exercise.why,
        also=words.what_counts(exercise),
    )


def _rows(play: Play) -> tuple[Row, ...]:
    """Equal tiles cannot be told apart, so any copy in a changed set will do as the rack's."""
    left, kept, rows = play.played.copy(), untouched(play).values(), []
    for index, tiles in enumerate(play.after):
        places = []
        for place, tile in enumerate(tiles):
            if index not in kept and left[tile] > 0:
                left[tile] -= 1
                places.append(place)
        rows.append(Row(tiles, index not in kept, tuple(places)))
    return tuple(rows)
