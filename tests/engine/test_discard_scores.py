import pytest

from rummikub import RummikubError
from rummikub.engine.discard import DiscardRules, Win, discard_match, score
from rummikub.engine.discard.hand_file import read_hands, shipped_hands
from rummikub.engine.discard.scores import score_sheet

PLAIN = "k1-5 / b7-12 / k9 o9 r9"


def international(racks, win=None, **options):
    return score(racks, rules="international", win=win, **options)


def test_the_american_winner_gets_what_the_others_lose():
    assert score(["", "k1 k5", "r13 J"]) == [49, -6, -43]


def test_with_nobody_out_the_lowest_american_rack_wins():
    assert score(["k3", "k10", "k9 b9"]) == [22, -7, -15]


def test_an_american_game_has_no_doubling_and_no_charge_for_laying_nothing():
    assert score(["", "k5"], win=Win("hand", PLAIN, True), laid_nothing=[1]) == [5, -5]


@pytest.mark.parametrize(
    ("tile", "value"),
    [("k1", 10), ("k2", 2), ("k9", 9), ("k10", 10), ("k11", 10), ("k13", 10), ("J", 30)],
)
def test_what_a_tile_left_on_an_international_rack_counts(tile, value):
    assert international(["", f"{tile} r3"], Win("open"))[1] == value + 3


def test_an_open_win_is_minus_100_and_laying_nothing_is_plus_100():
    assert international(["k5", "", "r2"], Win("open"), laid_nothing=[2]) == [5, -100, 100]


def test_an_open_win_is_minus_200_if_nobody_else_laid_a_tile():
    assert international(["k5", "", "r2"], Win("open"), laid_nothing=[0, 2]) == [100, -200, 100]


def test_a_foot_is_minus_200():
    assert international(["", "k5"], Win("foot")) == [-200, 5]


def test_a_joker_discard_doubles_every_score():
    win = Win("foot", joker_discard=True)
    assert international(["", "k5", "r2"], win, laid_nothing=[2]) == [-400, 10, 200]


def test_with_nobody_out_all_score_as_losers():
    sheet = score_sheet(["k2", "k12 J", "r2"], rules="international", laid_nothing=[2])
    assert (sheet.winner, sheet.scores) == (None, (2, 40, 100))


@pytest.mark.parametrize(
    ("sets", "name", "value"),
    [
        (PLAIN, "Plain", -500),
        ("k1-4 J / b7-12 / k9 o9 r9", "Plain", -400),
        ("k1-4 J / b7-12 / k9 o9 J", "Plain", -300),
        ("k1-5 / b7-12 / r1-3", "All runs", -600),
        ("k1 b1 o1 r1 / k2 b2 o2 r2 / k5 b5 o5 / k9 b9 o9", "All groups", -700),
        ("k1 b1 o1 r1 / k2 b2 o2 r2 / k5 b5 o5 / k9 J J", "All groups", -500),
        ("k1-7 / b3-9", "Low runs", -900),
        ("k1-7 / b4-10", "All runs", -600),
        ("k1-7 / b4-9 J", "All runs", -500),
        ("k1-7 / J b4-9", "Low runs", -800),
        ("k1-7 / k3-9", "One colour", -1000),
        ("k10-13 k1 / b10-13 b1 / r10-13", "High runs", -1200),
        ("k10-13 J / b10-13 b1 / r11-13 r1", "High runs", -1100),
        ("k10-13 k1 / k10-13 k1 / r10-13", "All runs", -600),
        ("k10-13 k1 / b10-13 / r9-13", "All runs", -600),
    ],
)
def test_a_hand_scores_as_the_best_type_that_it_fits_as_laid(sets, name, value):
    sheet = score_sheet(["", "o5"], rules="international", win=Win("hand", sets))
    assert (sheet.hand.name, sheet.scores) == (name, (value, 5))


@pytest.mark.parametrize(
    ("racks", "win", "options", "cause"),
    [
        (["", "k5"], None, {}, "Say how"),
        (["", "k5"], "open", {}, "Say how"),
        (["", "k5"], Win("leg"), {}, "Say how"),
        (["k1", "k5"], Win("open"), {}, "nobody went out"),
        (["", "k5"], Win("hand", "k1-13"), {}, "14 tiles"),
        (["", "k5"], Win("hand", "k1-12 / r1 r2"), {}, "14 tiles"),
        (["", "k5"], Win("foot"), {"laid_nothing": [1]}, "nobody else"),
        (["", "k5"], Win("open"), {"laid_nothing": [2]}, "seats from 0 to 1"),
    ],
)
def test_an_ending_that_cannot_be_is_refused(racks, win, options, cause):
    with pytest.raises(RummikubError, match=cause):
        international(racks, win, **options)


def test_an_american_match_goes_to_100():
    match = discard_match(2).with_game([60, -60]).with_game([39, -39])
    assert not match.over
    assert match.with_game([1, -1]).winners == (0,)
    assert discard_match(2, target=50).with_game([-60, 60]).winners == (1,)


def test_an_international_match_has_a_game_a_player_and_the_lowest_total_wins():
    match = discard_match(3, rules="international").with_game([-100, 8, 9]).with_game([5, -100, 9])
    assert match.winners == ()
    assert match.with_game([20, 30, -500]).winners == (2,)
    tied = match.with_game([5, 2, 100])
    assert tied.winners == (0, 1)
    with pytest.raises(RummikubError, match="is over"):
        tied.with_game([1, 2, 3])
    with pytest.raises(RummikubError, match="list of 3 scores"):
        match.with_game([1, 2])


OWN = """per_joker = 50

[[hand]]
name = "Gran’s best"
sizes = [7, 7]
value = [-2000, -1500, -700]

[[hand]]
name = "Any"
value = -300
"""


def test_your_own_hand_file_replaces_the_shipped_one(tmp_path):
    (tmp_path / "mine.toml").write_text(OWN, encoding="utf-8")
    rules = DiscardRules.edition("international").with_hands(tmp_path / "mine.toml")
    hands = {"k1-7 / b3-9": -2000, "k1-7 / b3-8 J": -1500, "k1-8 / b3-7 J": -250, PLAIN: -300}
    for sets, value in hands.items():
        assert score(["", "o5"], rules=rules, win=Win("hand", sets))[0] == value
    with pytest.raises(RummikubError, match=r'Cannot open "missing\.toml"'):
        rules.with_hands(tmp_path / "missing.toml")


@pytest.mark.parametrize(
    "saved",
    [
        OWN.replace("\n", "\r\n").encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.replace('= "', "= “").replace('"', "”").replace("-", "–").encode("cp1252"),
        OWN.replace(" ", "\u00a0").replace("-", "−"),
        OWN.replace("name", "Name").replace("[[hand]]", "[Hand]").replace("-300", '"-300"'),
        OWN.replace("[7, 7]", "[\n  7,  # the first\n  7,\n]"),
    ],
)
def test_a_hand_file_is_read_however_it_was_saved(saved):
    assert read_hands(saved) == read_hands(OWN) != shipped_hands()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("sizes", "sises", 'Line 5: There is no key called "sises"'),
        ("[7, 7]", "[7, 6]", "Line 5: These sizes add up to 13"),
        ("[7, 7]", "7, 7", 'Line 5: "sizes = 7, 7" cannot be read'),
        ('"Any"', "Any", 'Line 9: "name = Any" cannot be read'),
        ("-300", "300", "Line 10: .* Write -300"),
        ("-300", "-1,200", "Line 10: .* cannot be read"),
        ("-300", "-1.000", "Line 10: Write a whole number"),
        ("-300", "[-300, -200]", "Line 10: Give one value, or three"),
        ("value = -300", "", "Line 8: This type of Hand has no value"),
        ("-300", "-300\nruns = 1", "Some Hands would have no score"),
        ('[[hand]]\nname = "Any"', 'name = "Any"', r"Line 8: .* Is the \[\[hand\]\] line missing"),
        ("per_joker = 50", "version = 2", "Line 1: This file is in version 2"),
        ("per_joker = 50", "[[exercise]]", 'Line 1: There is no key called "exercise"'),
        ("per_joker = 50", "{\\rtf1", "not plain text"),
    ],
)
def test_a_faulty_hand_file_gets_its_line_and_cause(old, new, cause):
    with pytest.raises(RummikubError, match=cause):
        read_hands(OWN.replace(old, new))
