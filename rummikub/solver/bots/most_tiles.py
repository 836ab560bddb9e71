"""The bot that always plays as many tiles as it can."""

from rummikub.engine.games.turns import PlayerView
from rummikub.solver.best import Move, find_move


def most_tiles(view: PlayerView) -> Move:
    return find_move(view.table, view.rack, opened=view.has_opened, rules=view.rules)
