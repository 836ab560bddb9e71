from functools import reduce

import pytest

import rummikub as rk

BOOK = [(24, -5, -16, -3), (-6, -11, 22, -5), (-32, -13, -2, 47)]
# The first player wins more games, and the second more points.
SPLIT = [(2, -1, -1), (2, -1, -1), (-20, 50, -30)]


def played(scores, **options):
    return reduce(rk.Match.with_game, scores, rk.Match(len(scores[0]), **options))


@pytest.mark.parametrize("rules", ["classic", "pressman-2009"])
def test_the_rule_books_example(rules):
    match = played(BOOK, rules=rules, games=3)
    assert (match.totals, match.wins, match.winners) == ((-14, -29, 4, 39), (1, 0, 1, 1), (3,))


def test_a_match_has_as_many_games_as_players():
    match = played(BOOK)
    assert (match.over, match.winners, match.leaders) == (False, (), (3,))
    assert match.with_game([3, -1, -1, -1]).winners == (0,)
    assert len(match.scores) == 3


@pytest.mark.parametrize(("rules", "winners"), [("classic", (0,)), ("xp", (1,))])
def test_games_or_points_decide(rules, winners):
    assert played(SPLIT, rules=rules).winners == winners


def test_a_match_to_a_target_ends_when_it_is_reached():
    match = played([(33, -33)] * 3, rules="sabra")
    assert (match.over, match.with_game([1, -1]).winners) == (False, (0,))
    assert played([(-30, 30)], rules=rk.Rules.edition("sabra").replace(match_target=30)).over


def test_an_agreed_number_of_games_replaces_the_target():
    match = played([(150, -150)], rules="sabra", games=2)
    assert (match.over, match.with_game([-160, 160]).winners) == (False, (1,))


@pytest.mark.parametrize("rules", ["classic", "xp"])
def test_a_tie_is_shared(rules):
    assert played([(5, -5), (-5, 5)], rules=rules).winners == (0, 1)


def test_a_game_can_be_won_with_no_points():
    assert rk.Match(2).with_game([0, 0], winner=1).wins == (0, 1)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: rk.Match(5), "2 to 4 players"),
        (lambda: rk.Match(2, games=0), "one game or more"),
        (lambda: rk.Match(2).with_game([1, 0, -1]), "list of 2 scores"),
        (lambda: rk.Match(2).with_game([1.5, -1.5]), "whole number"),
        (lambda: rk.Match(2).with_game([5, -4]), "add up to 0, not 1"),
        (lambda: rk.Match(2).with_game([0, 0]), "Name the winner"),
        (lambda: rk.Match(2).with_game([5, -5], winner=1), "highest score"),
        (lambda: played([(1, -1)] * 3), "match is over"),
    ],
)
def test_bad_input_is_refused(call, said):
    with pytest.raises(rk.RummikubError, match=said):
        call()
