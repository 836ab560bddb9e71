from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import rummikub as rk
from rummikub.solver.bots import BOTS, beginner, most_tiles, play_out, strong, take_turn
from tests.rigged_games import rigged
from tests.solver.small_positions import JOKER_HOUSE_RULES

POOL = "o1 o1 o13 o13 o12"


def facing(table, rack, *, opened=True, pool=POOL, **rules):
    """A game in which the second player has that rack and finds that table."""
    game = rigged(f"{table} b13", rack, pool=pool, opening_points=0, **rules).play(table)
    return replace(game, opened=(True, opened), rules=game.rules.replace(opening_points=30))


def played(game, bot):
    return str(take_turn(game, bot).turns[-1].played)


@pytest.mark.parametrize(
    ("table", "rack", "by_beginner", "by_most_tiles", "by_strong"),
    [
        ("b6 b7 b8 b9 b10", "b8 r1", "", "b8", "b8"),
        ("b6 b7 b8", "b4 b5 r1", "b4 b5", "b4 b5", "b4 b5"),
        ("b6 b7 b8", "b9 k1 k2 k3 r9", "k1 k2 k3 b9", "k1 k2 k3 b9", "b9"),
        ("b6 b7 b8", "k1 k2 k3 r9", "k1 k2 k3", "k1 k2 k3", "k1 k2 k3"),
        ("b6 b7 b8", "J r1", "J", "J", ""),
        ("b6 b7 b8", "k1 k2 k3 J", "k1 k2 k3 J", "k1 k2 k3 J", "k1 k2 k3 J"),
    ],
)
def test_the_bots_differ(table, rack, by_beginner, by_most_tiles, by_strong):
    answers = [played(facing(table, rack), bot) for bot in (beginner, most_tiles, strong)]
    assert answers == [by_beginner, by_most_tiles, by_strong]


def test_the_strong_bot_opens_with_little_and_with_a_joker_only_if_it_must():
    assert played(facing("b6 b7 b8", "k1 k2 k3 r9 r10 r11 J b1", opened=False), strong) == (
        "r9 r10 r11"
    )
    assert played(facing("b6 b7 b8", "r10 r11 J b1", opened=False), strong) == "r10 r11 J"


def test_the_strong_bot_holds_nothing_back_once_the_pool_runs_low():
    assert played(facing("b6 b7 b8", "k1 k2 k3 b9 J r12", pool="o1"), strong) == "k1 k2 k3 b9 J"


@pytest.mark.parametrize("rules", ["classic", "sabra", "pressman-2009"])
def test_the_beginner_never_takes_a_set_apart(rules):
    game = play_out(rk.Game.deal(2, seed=1, rules=rules), [beginner, beginner])
    tables = [turn.after for turn in game.turns]
    assert len(tables[-1]) > 8
    for before, after in pairwise(tables):
        assert all(f" {old} " in f" {new} " for old, new in zip(before, after, strict=False))


@pytest.mark.parametrize("edition", ["xp", "sabra"])
@pytest.mark.parametrize("house", JOKER_HOUSE_RULES, ids="+".join)
def test_bots_keep_the_joker_house_rules_and_so_does_the_record(edition, house):
    rules = rk.Rules.edition(edition).replace(jokers=4, **house)
    game = play_out(rk.Game.deal(3, seed=1, rules=rules), [beginner, most_tiles, strong])
    assert all(f"{switch}: " in game.record() for switch in house)
    assert rk.Game.replay(game.record()) == game


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_plays_the_same_game_twice(name):
    first, second = (play_out(rk.Game.deal(2, seed=2), [BOTS[name]] * 2) for _ in range(2))
    assert first == second


@pytest.mark.parametrize("rules", ["classic", "sabra"])
def test_a_tidy_turn_plays_the_same_tiles_and_disturbs_fewer_sets(rules):
    game, spared = rk.Game.deal(3, seed=4, rules=rules), 0
    while not game.over:
        rough, tidy = take_turn(game, most_tiles), take_turn(game, most_tiles, tidy=True)
        assert rough.racks == tidy.racks
        left = [(Counter(game.table) & Counter(each.table)).total() for each in (rough, tidy)]
        assert left[0] <= left[1]
        game, spared = tidy, spared + left[1] - left[0]
    assert spared > 10


@pytest.mark.parametrize(
    ("answer", "action"),
    [
        ("b5 b6 b7 b8", "play"),
        (rk.Table.parse("b5 b6 b7 b8"), "play"),
        ([["b5", "b6", "b7", "b8"]], "play"),
        (rk.best_move("b6 b7 b8", "b5"), "play"),
        (rk.best_move("b6 b7 b8", "r1"), "draw"),
        (None, "draw"),
    ],
)
def test_what_a_bot_may_answer(answer, action):
    assert take_turn(facing("b6 b7 b8", "b5 r1"), lambda view: answer).turns[-1].action == action


@pytest.mark.parametrize(("answer", "said"), [(7, "A bot returns"), ("b6 b7 b8 r1", "Not legal")])
def test_what_a_bot_may_not_answer(answer, said):
    with pytest.raises(rk.RummikubError, match=said):
        take_turn(facing("b6 b7 b8", "b5 r1"), lambda view: answer)
