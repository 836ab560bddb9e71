"""Hints from a half-made table, the best move, and whether a tile can be played at all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from rummikub.engine.errors import RummikubError
from rummikub.engine.judge import judge_play
from rummikub.engine.play import Play
from rummikub.engine.table import without
from rummikub.engine.tiles import Tile
from rummikub.solver.best import Move, find_move
from rummikub.solver.simplest import SimplePlay, simple_extra, simplest_finish, simplest_play
from rummikub.solver.steps import Step, tell, tell_from
from rummikub.solver.steps.arranging import in_place
from rummikub.tutor import hint_words as words

HintKind = Literal["play", "end-turn", "dead-end", "no-move", "unknown"]

# How many hints in a row are followed, to see that they get somewhere.
_LOOK_AHEAD = 5


@dataclass(frozen=True)
class Hint:
    kind: HintKind
    # With *stress marks*. A play has three: the tile; the technique and its sets; the next step.
    texts: tuple[str, ...]
    tiles: tuple[Tile, ...] = ()  # rack tiles to point at; in a dead end, the played tile at fault
    sets: tuple[int, ...] = ()  # the sets that the first step changes
    steps: tuple[Step, ...] = ()  # all the way to a legal play


def hint(play: Play) -> Hint:
    """The simplest way on from `play.after`. `play.rack` is the rack at the start of the turn."""
    if foreign := tuple((play.played - Counter(play.rack)).elements()):
        return Hint("dead-end", (words.not_yours(foreign),), foreign)
    way = _way_on(play)
    if judge_play(play).legal:
        if way and _gets_somewhere(play):
            return _show(play, way.steps, legal=True)
        return Hint("end-turn", (words.end_turn(play),))
    if way and _gets_somewhere(play):
        return _show(play, way.steps)
    if not way.optimal:
        if steps := _steady(play) or way.steps:
            return _show(play, steps)
        return Hint("unknown", (words.not_found(play),))
    return _dead_end(play) if play.played else Hint("no-move", (words.no_move(play),))


def best(play: Play) -> Hint:
    """The tidy move with the most tiles. Its steps start from `play.before`."""
    move = find_move(play.before, play.rack, opened=play.opened, rules=play.rules, tidy=True)
    if not move:
        if move.optimal:
            return Hint("no-move", (words.no_move(play),))
        return Hint("unknown", (words.not_found(replace(play, after=play.before)),))
    steps = tell(replace(play, after=in_place(move.table, play.before, play.rules)))
    text = words.best(play, len(move.played), proved=move.optimal)
    return _from_the_start(play, text, tuple(move.played), steps)


def can_play(play: Play, tile: Tile) -> Hint:
    """Whether any play of this turn lays `tile`. Its steps start from `play.before`."""
    if tile not in play.rack:
        raise RummikubError(words.not_on_rack(tile))
    way = simplest_play(
        play.before, play.rack, opened=play.opened, rules=play.rules, must_play=[tile]
    )
    if way:
        return _from_the_start(play, words.playable(play, tile, way.steps), (tile,), way.steps)
    if way.optimal:
        return Hint("no-move", (words.unplayable(play, tile),), (tile,))
    return Hint("unknown", (words.tile_not_found(tile),), (tile,))


def _from_the_start(
    play: Play, text: str, tiles: tuple[Tile, ...], steps: tuple[Step, ...]
) -> Hint:
    technique = words.technique(play.before, steps, play.rules)
    return Hint("play", (text, technique, steps[0].rich), tiles, steps[0].sets, steps)


def _show(play: Play, steps: tuple[Step, ...], *, legal: bool = False) -> Hint:
    laid = [tile for step in steps for tile in step.played]
    taken = [tile for tile in laid if play.new_tiles[tile] < play.old_tiles[tile]]
    tiles = tuple(taken or [tile for tile in laid if not tile.is_joker] or laid)[:1]
    if taken:
        first = words.must_go_back(tiles)
    elif tiles:
        first = words.can_go_too(tiles) if legal else words.can_go(play, tiles)
    else:
        first = words.must_move(steps[0].moved)
    if any(fault.code == "opening-touches-table" for fault in judge_play(play).faults):
        first = words.leave_the_table(first)
    technique = words.technique(play.after, steps, play.rules)
    return Hint("play", (first, technique, steps[0].rich), tiles, steps[0].sets, steps)


@lru_cache(maxsize=64)
def _way_on(play: Play) -> SimplePlay:
    return simple_extra(play) if judge_play(play).legal else simplest_finish(play)


def _gets_somewhere(play: Play) -> bool:
    """Whether hint after hint lays a tile or mends the table. Each is chosen afresh, so may not."""
    was_legal = judge_play(play).legal
    for _ in range(_LOOK_AHEAD):
        way = _way_on(play)
        if not way:
            return False
        if way.steps[0].played:
            return True
        play = replace(play, after=way.steps[0].table)
        if judge_play(play).legal:
            return not was_legal
    return False


def _steady(play: Play) -> tuple[Step, ...]:
    """The steps to a table that depends only on the tiles played, so it cannot keep changing."""
    played = sorted(play.played.elements())
    way = simplest_play(
        play.before, play.rack, opened=play.opened, rules=play.rules, must_play=played
    )
    if not way:
        return ()
    return tell_from(play.after, in_place(way.table, play.after, play.rules), play.rules)


def _dead_end(play: Play) -> Hint:
    played = [*play.played.elements()]
    for tile in play.played:
        if not (alone := _with(play, [tile])) and alone.optimal:
            return Hint("dead-end", (words.dead_tile(play, tile),), (tile,))
    for tile in reversed(play.played):
        if _with(play, without(played, [tile])):
            return Hint("dead-end", (words.one_too_many(tile),), (tile,))
    return Hint("dead-end", (words.dead_end(),))


def _with(play: Play, tiles: Sequence[Tile]) -> Move:
    return find_move(play.before, play.rack, opened=play.opened, rules=play.rules, must_play=tiles)
