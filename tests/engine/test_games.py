import gc
import pickle
from collections import Counter

import pytest

import rummikub as rk
from rummikub.engine.games.dealing import draw_for_start
from rummikub.engine.rules import EDITIONS
from rummikub.solver.bots import BOTS, final_scores, play_out
from tests.rigged_games import rigged
from tests.sound_games import check_game

OPENING = "r10 r11 r12"


@pytest.mark.parametrize(("rules", "players", "pool"), [("classic", 2, 78), ("xp", 6, 76)])
def test_everyone_takes_fourteen(rules, players, pool):
    game = rk.Game.deal(players, seed=1, rules=rules)
    assert [len(rack) for rack in game.racks] == [14] * players
    assert (game.pool_size, game.table, game.to_play) == (pool, (), game.starter)


def test_the_seed_decides_the_deal():
    assert rk.Game.deal(3, seed="a") == rk.Game.deal(3, seed="a") != rk.Game.deal(3, seed="b")


def test_each_seat_starts_about_as_often():
    starts = Counter(rk.Game.deal(3, seed=seed).starter for seed in range(600))
    assert all(160 < starts[seat] < 240 for seat in range(3))


@pytest.mark.parametrize(
    ("pouch", "rounds", "starter"),
    [
        ("k3 r9 b8", [[3, 9, 8]], 1),
        ("k9 r9 b8 k1 k2", [[9, 9, 8], [1, 2, None]], 1),
        ("J r9 b8 k4", [[0, 9, 8], [4, None, None]], 1),
        ("J r9 b8 k9 k2 k1", [[0, 9, 8], [9, None, None], [2, 1, None]], 0),
        ("k9 r9 b8 J k2 k1", [[9, 9, 8], [0, 2, None], [1, None, None]], 1),
    ],
)
def test_the_highest_starts_and_jokers_and_ties_draw_again(pouch, rounds, starter):
    drawn, first = draw_for_start(3, iter(rk.Rack.of(pouch)))
    assert ([[tile and tile.number for tile in each] for each in drawn], first) == (rounds, starter)


@pytest.mark.parametrize(
    ("players", "options", "said"),
    [
        (1, {}, "2 to 4 players"),
        (5, {}, "2 to 4 players"),
        ("2", {}, "2 to 4 players"),
        (4, {"rules": rk.Rules().replace(copies=1)}, "54 tiles is too small"),
        (2, {"seed": None}, "A seed is"),
        (2, {"names": ["Ada"]}, "2 names"),
        (2, {"names": "AB"}, "2 names"),
    ],
)
def test_a_deal_that_cannot_be_made_is_refused(players, options, said):
    with pytest.raises(rk.RummikubError, match=said):
        rk.Game.deal(players, **{"seed": 1} | options)


@pytest.mark.parametrize(("clockwise", "seats"), [(True, [1, 2, 0, 1]), (False, [1, 0, 2, 1])])
def test_play_goes_round_from_the_starter(clockwise, seats):
    game = rigged("k1", "k2", "k3", pool="b1 b2 b3 b4", starter=1, clockwise=clockwise)
    assert [turn.seat for turn in game.draw().draw().draw().draw().turns] == seats


def test_a_play_opens_and_leaves_the_old_game_as_it_was():
    before = rigged(f"{OPENING} k1", "r13 k2", pool="b1")
    game = before.play(OPENING)
    assert (str(game.racks[0]), game.opened, game.pool_size) == ("k1", (True, False), 1)
    assert (len(before.racks[0]), before.table, before.opened) == (4, (), (False, False))


def test_an_illegal_play_carries_its_verdict():
    with pytest.raises(rk.IllegalPlay, match="before you had opened") as refusal:
        rigged(f"{OPENING} k1", "r13 k2").play(OPENING).play(f"{OPENING} r13")
    assert "opening-touches-table" in {fault.code for fault in refusal.value.verdict.faults}
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_with_no_opening_everyone_counts_as_opened():
    assert rigged("k1", "k2", opening_points=0).opened == (True, True)


@pytest.mark.parametrize(
    ("after", "pool", "action", "drawn"),
    [
        ("r8 r9 r10 r11 r12 r13 / k1 k2 k3", "b1 b2 b3 b4", "play", ""),
        ("r8 r9 r10 r11 r12 r13", "b1 b2 b3 b4", "timeout", "b1"),
        ("r8 r9 r10 / r11 r12 r13", "b1 b2 b3 b4", "timeout", "b1"),
        ("r8 r9 / r10 r11 r12 r13", "b1 b2 b3 b4", "timeout", "b1 b2 b3"),
        ("r8 r9 r10 r11 r12", "b1 b2 b3 b4", "timeout", "b1 b2 b3"),
        ("r8 r9 r10 r11 r12 r13 / k1 k2", "b1 b2 b3 b4", "timeout", "b1 b2 b3"),
        ("r8 r9 r10 r11 r12 r13 / k1 k2", "b1 b2", "timeout", "b1 b2"),
        ("r8 r9 r10 r11 r12 r13 / k1 k2", "", "pass", ""),
    ],
)
def test_the_clock(after, pool, action, drawn):
    run = "r8 r9 r10 r11 r12 r13"
    game = rigged(f"{run} o1", "k1 k2 k3 k9", pool=pool, opening_points=0).play(run).time_out(after)
    assert (game.turns[-1].action, str(game.turns[-1].drawn)) == (action, drawn)
    assert str(game.table) == (after if action == "play" else run)


def test_valid_sets_short_of_the_opening_cost_three_on_the_clock():
    game = rigged("k1 k2 k3", "k9", pool="b1 b2 b3 b4").time_out("k1 k2 k3")
    assert str(game.racks[0]) == "k1 k2 k3 b1 b2 b3"


def test_going_out_ends_the_game():
    game = rigged("k5", OPENING, "r13 J", pool="b1", starter=1).play(OPENING)
    assert (game.over, game.blocked, game.winner) == (True, False, 1)
    assert final_scores(game) == [-5, 48, -43]
    for turn in game.draw, lambda: game.play(OPENING), lambda: game.time_out(OPENING):
        with pytest.raises(rk.RummikubError, match="game is over"):
            turn()


def test_an_unfinished_game_has_no_winner_and_no_scores():
    game = rigged("k1", "k2")
    assert game.winner is None
    with pytest.raises(rk.RummikubError, match="not over"):
        final_scores(game)


def test_a_blocked_game_goes_to_the_lowest_rack():
    game = rigged("k10", "k3", "k9 b9").draw().draw()
    assert not game.over
    assert (game.draw().winner, final_scores(game.draw())) == (1, [-7, 22, -15])


def test_a_play_breaks_the_row_of_passes():
    game = rigged("k1", f"{OPENING} k2").draw().play(OPENING).draw()
    assert (game.over, game.draw().over) == (False, True)


def test_the_older_editions_end_on_the_first_pass():
    game = rigged("k1", "k2", pool="b1", rules="sabra").draw()
    assert (game.over, game.draw().over) == (False, True)


@pytest.mark.parametrize(
    ("racks", "clockwise", "winner"),
    [
        (["k4", "k9", "k1 k3"], True, 0),
        (["k4", "k9", "b4"], True, 2),
        (["k4", "k9", "b4"], False, 0),
    ],
)
def test_a_tie_goes_to_fewer_tiles_and_then_to_whoever_played_first(racks, clockwise, winner):
    game = rigged(*racks, starter=1, clockwise=clockwise).draw().draw().draw()
    assert game.winner == winner
    assert final_scores(game)[winner] == 5


@pytest.mark.parametrize(
    ("rack", "pool", "starter", "loss"),
    [
        ("k1 k2", "b1", 1, -100),
        ("k11 k12 k13", "b1", 1, -200),
        ("k11 k12", "k13", 1, -100),  # the tile that would open came after their last chance
        ("k11 k12 k13", "b1", 0, -100),  # they never had a turn
    ],
)
def test_a_tournament_charges_for_never_opening(rack, pool, starter, loss):
    game = rigged(OPENING, rack, pool=pool, starter=starter, rules="tournament")
    game = (game.draw() if starter else game).play(OPENING)
    assert final_scores(game) == [-loss, loss]


def test_a_blocked_tournament_game_counts_racks_with_jokers_at_fifty():
    game = rigged("k1", "k12 k13 J", rules="tournament").draw().draw()
    assert final_scores(game) == [74, -74]


def test_a_view_is_the_same_whatever_is_hidden():
    one = rigged("k1 k2", "b1 b2", pool="o1 o2 o3").draw().draw()
    other = rigged("k1 k2", "r7 J", pool="o1 r9 r10").draw().draw()
    assert one.view(0) == other.view(0)
    assert one.view(1) != other.view(1)
    view = one.view(0)
    assert (str(view.rack), view.tile_counts, view.pool_size) == ("k1 k2 o1", (3, 3), 1)
    assert [turn.drawn_count for turn in view.turns] == [1, 1]


def test_no_hidden_tile_can_be_reached_from_a_view():
    found, waiting = set(), [rigged("k1", "b1", pool="o1 o2 o3").draw().draw().view(0)]
    while waiting:
        each = waiting.pop()
        if isinstance(each, rk.Tile):
            found.add(str(each))
        elif not isinstance(each, type):
            waiting += gc.get_referents(each)
    assert found == {"k1", "o1"}


def test_a_game_can_be_wound_back():
    games = [rigged(f"{OPENING} k1", "k2", pool="b1 b2").named(["Ada", "Ben"])]
    games += [games[0].play(OPENING), games[0].play(OPENING).draw()]
    assert [games[-1].at(turns) for turns in range(3)] == games
    for call in lambda: games[-1].at(3), lambda: games[-1].at(-1), lambda: games[-1].view(2):
        with pytest.raises(rk.RummikubError, match="a number from 0 to"):
            call()


@pytest.mark.parametrize("edition", EDITIONS)
def test_whole_games_are_sound(edition):
    for players in range(2, EDITIONS[edition].max_players + 1):
        bots = [*BOTS.values()] * 2
        check_game(play_out(rk.Game.deal(players, seed=players, rules=edition), bots[-players:]))
