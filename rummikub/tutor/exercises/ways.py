"""The steps from the start of an exercise, or from any half-made table, to its goal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rummikub.engine.judge import find, judge_play
from rummikub.engine.play import Play
from rummikub.engine.table import Rack, Table, without
from rummikub.engine.tiles import Tile
from rummikub.solver.simplest import simplest_finish
from rummikub.solver.steps import Step, tell, tell_from
from rummikub.solver.steps.arranging import in_place
from rummikub.tutor.exercises.exercise import Exercise
from rummikub.tutor.exercises.goals import solves, solving_play, stated_play, still_to_play
from rummikub.tutor.exercises.words import hints as words

Way = tuple[Step, ...]

# How many steps are followed, to see that they get somewhere.
_LOOK_AHEAD = 5


@lru_cache(maxsize=64)
def from_the_start(exercise: Exercise) -> Way:
    start, solved = exercise.position.play, solving_play(exercise)
    if solved is None:
        return ()
    if exercise.kind != "mend":
        return tell(solved)
    # A mistake may be easier to finish than to take back.
    stated = stated_play(exercise)
    ways = [_towards(start, stated.after)] if stated and solves(exercise, stated) else []
    ways += [_simplest_finish(exercise, start), _towards(start, solved.after)]
    return min(filter(None, ways), key=len, default=())


def way_on(exercise: Exercise, play: Play) -> Way:
    """Empty only if the exercise is solved, or cannot be."""
    if solves(exercise, play):
        return ()
    return _nearest(exercise, play) if _gets_somewhere(exercise, play) else _steady(exercise, play)


def takes_back(step: Step, play: Play) -> bool:
    """Whether this first step of a way returns tiles to the rack."""
    return len(step.table.tiles) < len(play.after.tiles)


def _rest_of_solution(exercise: Exercise, play: Play) -> Way:
    steps = from_the_start(exercise)
    tables = [exercise.position.after, *(step.table for step in steps)]
    # The last time that it comes, so that no step is given twice.
    done = max((count for count, table in enumerate(tables) if table == play.after), default=None)
    return () if done is None else steps[done:]


def _nearest(exercise: Exercise, play: Play) -> Way:
    return _rest_of_solution(exercise, play) or _simplest_finish(exercise, play)


@lru_cache(maxsize=64)
def _simplest_finish(exercise: Exercise, play: Play) -> Way:
    left = still_to_play(exercise, play)
    if without([*left, *play.played.elements()], play.rack):
        return ()
    if not left and judge_play(play).legal:
        return ()
    finish = simplest_finish(play, left)
    return finish.steps if finish and solves(exercise, replace(play, after=finish.table)) else ()


def _gets_somewhere(exercise: Exercise, play: Play) -> bool:
    """Whether step after step lays a tile or solves it. Each is chosen afresh, so may not."""
    for _ in range(_LOOK_AHEAD):
        way = _nearest(exercise, play)
        if not way:
            return False
        if way[0].played or len(way) == 1 or _rest_of_solution(exercise, play):
            return True
        play = replace(play, after=way[0].table)
    return False


def _steady(exercise: Exercise, play: Play) -> Way:
    """The steps to a table that depends only on the tiles played, so it cannot keep changing."""
    extra = without(play.played.elements(), exercise.goal_tiles)
    # Keep every tile played if that can be, else all but one, else only what the goal needs.
    for given_up in [[], *([tile] for tile in dict.fromkeys(reversed(extra))), extra]:
        kept = without([*play.played.elements(), *still_to_play(exercise, play)], given_up)
        if solved := solving_play(exercise, tuple(sorted(kept))):
            return _towards(play, solved.after)
    return ()


def _towards(play: Play, goal: Table) -> Way:
    if surplus := without(play.after.tiles, goal.tiles):
        step = _take_back(play, surplus)
        return step, *_towards(replace(play, after=step.table), goal)
    return tell_from(play.after, in_place(goal, play.after, play.rules), play.rules)


def _take_back(play: Play, tiles: Sequence[Tile]) -> Step:
    places = find(play, Counter(tiles))
    table = Table.of(
        [tile for place, tile in enumerate(row) if (index, place) not in places]
        for index, row in enumerate(play.after)
    )
    sets = tuple(dict.fromkeys(index for index, _place in places))
    title, sentence = words.taking_back(), words.take_back(tiles)
    return Step("remove", title, sentence, table, Rack(), tuple(tiles), sets)
