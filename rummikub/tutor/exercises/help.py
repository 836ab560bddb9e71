"""Hints towards the goal of an exercise, in three depths, and its solution."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from rummikub.engine.judge import judge_play
from rummikub.engine.play import Play
from rummikub.engine.tiles import Tile
from rummikub.solver.steps import Step
from rummikub.tutor.exercises import ways
from rummikub.tutor.exercises.asking.clues import clues
from rummikub.tutor.exercises.exercise import Exercise
from rummikub.tutor.exercises.goals import solves
from rummikub.tutor.exercises.words import hints as words
from rummikub.tutor.exercises.words.marks import own
from rummikub.tutor.hints import Hint


def solution(exercise: Exercise) -> tuple[Step, ...]:
    """The simplest way found from the start. A question or a `draw` has no steps."""
    return ways.from_the_start(exercise) if _has_a_play(exercise) else ()


def exercise_hint(exercise: Exercise, play: Play | None = None) -> Hint:
    """The idea, the tile and the move, from `play.after`; by default, from the start."""
    if not _has_a_play(exercise):
        return Hint("play", _in_own_words(clues(exercise), exercise.hints))
    play = play or exercise.position.play
    if solves(exercise, play):
        return Hint("end-turn", (words.end_turn(),))
    steps = ways.way_on(exercise, play)
    if not steps:
        return Hint("unknown", (words.no_way(),))
    first, at_start = steps[0], play.after == exercise.position.after
    if ways.takes_back(first, play) and exercise.kind != "mend":
        return Hint("dead-end", (words.dead_end(first.moved),), first.moved, first.sets, steps)
    hint = _show(exercise, play, steps)
    # The pack's hints were written for the start. Its last one stands beside the move shown.
    if at_start:
        return replace(hint, texts=_in_own_words(hint.texts, exercise.hints))
    if exercise.kind != "mend" and len(steps) >= len(solution(exercise)):
        return replace(hint, texts=_in_own_words(hint.texts, exercise.hints[:1]))
    return hint


def _has_a_play(exercise: Exercise) -> bool:
    return not exercise.is_question and exercise.kind != "draw"


def _show(exercise: Exercise, play: Play, steps: tuple[Step, ...]) -> Hint:
    first, idea = steps[0], words.idea(play, steps[0])
    faults = [fault for fault in judge_play(play).faults if fault.code != "nothing-played"]
    going_back = ways.takes_back(first, play)
    if faults and exercise.kind == "mend" and (going_back or play.after == exercise.position.after):
        idea = words.rule_to_mend(faults[0])
    if going_back:
        tiles, tile = first.moved, words.does_not_belong(first.moved)
    else:
        tiles = _key_tile(exercise, steps)
        taken = Counter(tiles) & (play.old_tiles - play.new_tiles)
        tile = words.the_tile(play, first, tiles, from_rack=not taken)
    return Hint("play", (idea, tile, first.rich), tiles, first.sets, steps)


def _key_tile(exercise: Exercise, steps: Sequence[Step]) -> tuple[Tile, ...]:
    """Of the first tiles that the steps lay, one that the goal names, and not a joker."""
    laid = next((step.played for step in steps if step.played), ())
    ranked = sorted(laid, key=lambda tile: (tile not in exercise.goal_tiles, tile.is_joker))
    return tuple(ranked[:1])


def _in_own_words(texts: Sequence[str], hints: Sequence[str]) -> tuple[str, ...]:
    pairs = zip_longest(texts, hints[: len(texts)], fillvalue="")
    return tuple(own(hint) or text for text, hint in pairs)
