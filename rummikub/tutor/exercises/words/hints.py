"""Hints for an exercise on the board: the idea, the tile, the move."""

from collections.abc import Sequence

from rummikub.engine.faults import Fault
from rummikub.engine.i18n import _
from rummikub.engine.play import Play
from rummikub.engine.tiles import JOKER, Tile
from rummikub.engine.words.names import all_of, capital
from rummikub.solver.steps import Step
from rummikub.solver.steps.names import the_set, the_tiles, your_tiles
from rummikub.solver.steps.pieces import shape
from rummikub.tutor.exercises.words import marks


def idea(play: Play, step: Step) -> str:
    if step.name == "add" and not all(play.readings[place] for place in step.sets):
        return _("One set is *not whole yet*. What does it need?")
    if step.name == "shift" and not step.played and set(step.moved) == {JOKER}:
        return _("A joker's *place* says what it stands for, and you may move it.")
    if step.name == "new-set" and play.is_opening:
        text = _("Look for *runs and groups* on your rack. Together they need {points} points.")
        return text.format(points=play.rules.opening_points)
    if step.name == "new-set" and not step.sets and not step.moved:
        return _("Look for *a run or a group* on your own rack.")
    return marks.idea(step.name)


def rule_to_mend(fault: Fault) -> str:
    return _("Remember the rule:") + " " + fault.explanation.rule


def the_tile(play: Play, step: Step, tiles: Sequence[Tile], *, from_rack: bool) -> str:
    if not tiles:
        text = _("Try moving {tiles}.").format(tiles=the_tiles(step.moved))
    elif from_rack:
        text = _("Find a place for {tile}.").format(tile=your_tiles(tiles))
    else:
        text = _("{tile} came from the table, so it needs a place there again.")
        text = capital(text.format(tile=the_tiles(tiles)))
    shapes = [shape(row, play.rules) for row in play.after]
    if sets := [the_set(shapes[place], shapes) for place in step.sets]:
        text += " " + _("Look at {sets}.").format(sets=all_of(sets))
    return text


def does_not_belong(tiles: Sequence[Tile]) -> str:
    text = _("{tiles} cannot stay on the table.")
    return capital(text.format(tiles=your_tiles(tiles)))


def taking_back() -> str:
    return _("Taking tiles back")


def take_back(tiles: Sequence[Tile]) -> str:
    return _("Put {tiles} back on your rack.").format(tiles=your_tiles(tiles))


def dead_end(tiles: Sequence[Tile]) -> str:
    text = _("You cannot reach the goal with all the tiles that you have played.")
    return f"{text} {take_back(tiles)}"


def end_turn() -> str:
    return _("You have done it! Now *end your turn*.")


def no_way() -> str:
    return _("I cannot find a way to solve this one. The exercise may have a mistake in it.")
