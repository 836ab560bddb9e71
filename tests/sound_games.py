"""What must hold of every finished game, checked from its turns and not from its own books."""

from collections import Counter

import rummikub as rk
from rummikub.engine.tiles import FACES, JOKER
from rummikub.solver.bots import final_scores


def check_game(game: rk.Game) -> None:
    rules = game.rules
    box = Counter(FACES * rules.copies + (JOKER,) * rules.jokers)
    racks, pool = [Counter(rack) for rack in game.dealt.racks], Counter(game.dealt.pool)
    table, opened = rk.Table(), set()
    assert sum(racks, pool) == box
    for turn in game.turns:
        rack, played, drawn = racks[turn.seat], Counter(turn.played), Counter(turn.drawn)
        if turn.action == "play":
            held = rk.Rack(rack.elements())
            assert rk.judge(table, held, turn.after, opened=turn.seat in opened, rules=rules)
            assert Counter(turn.after.tiles) == Counter(table.tiles) + played
            opened.add(turn.seat)
        else:
            assert turn.after == table
        assert played <= rack
        assert drawn <= pool
        racks[turn.seat], table = rack - played + drawn, turn.after
        pool -= drawn
    assert racks == [Counter(rack) for rack in game.racks]
    assert sum(racks, Counter(game.pool + game.table.tiles)) == box
    assert not all(racks) or (not pool and game.turns[-1].action == "pass")
    scores = final_scores(game)
    assert sum(scores) == 0
    assert all(score <= 0 for seat, score in enumerate(scores) if seat != game.winner)
