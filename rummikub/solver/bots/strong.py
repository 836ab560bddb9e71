"""The strong bot."""

from rummikub.engine.games.turns import PlayerView
from rummikub.solver.best import Move
from rummikub.solver.bots.most_tiles import most_tiles


def strong(view: PlayerView) -> Move | None:
    return most_tiles(view)
