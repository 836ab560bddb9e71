import random

import pytest
from hypothesis import assume, given, settings

import rummikub as rk
from tests import strategies as some
from tests.cases import codes
from tests.engine.literal_judge import is_legal

SABRA = rk.Rules.edition("sabra")
CLASSIC = rk.Rules.edition("classic")


def test_agrees_with_the_rules_applied_word_for_word():
    rng = random.Random(2019)
    answers = []
    for _ in range(1500):
        rules = some.random_rules(rng)
        before, rack, after = some.random_turn(rng, rules)
        opened = rng.random() < 0.6
        answers.append(is_legal(before, after, opened, rules))
        verdict = rk.judge(before, rack, after, opened=opened, rules=rules)
        assert verdict.legal == answers[-1], (before, after, opened, rules)
    assert 300 < sum(answers) < 1200


@settings(max_examples=200)
@given(some.randoms)
def test_the_order_of_sets_and_rack_does_not_matter(rng):
    rules = some.random_rules(rng)
    turn = some.random_turn(rng, rules)
    opened = rng.random() < 0.5
    shuffled = [rng.sample(part, len(part)) for part in turn]
    verdicts = [rk.judge(*each, opened=opened, rules=rules) for each in (turn, shuffled)]
    assert verdicts[0].legal == verdicts[1].legal


@settings(max_examples=200)
@given(some.randoms)
def test_what_any_edition_allows_classic_allows_once_opened(rng):
    turn = some.random_turn(rng, CLASSIC)
    assume(rk.judge(*turn, rules=rng.choice(["sabra", "pressman-2009", "pressman-1980"])))
    assert rk.judge(*turn)


def test_all_faults_come_at_once_in_reading_order():
    verdict = rk.judge(
        "b5 J b7 / r1 r2 r3 r4",
        "k9 k10",
        "b5 b7 / r1 r2 r3 o1 / k9 k10 J",
        opened=False,
        rules="sabra",
    )
    assert codes(verdict) == [
        "too-short",
        "run-gap",
        "run-mixed-colours",
        "tile-not-in-rack",
        "joker-not-replaced",
        "tile-taken",
        "opening-too-low",
    ]


@pytest.mark.parametrize(
    ("table", "rack", "after", "rules", "expected"),
    [
        ("r3 b3 J", "k3 k9 r9", "r3 b3 k3 / k9 r9 J", "pressman-1980",
         ["joker-needs-both-colours"]),
        ("r4 r5 r6 J", "r8 r9", "r4 r5 r6 / J r8 r9", "sabra", ["joker-set-locked"]),
        ("b5 J b7 / r1 r2 r3", "b6", "b5 b6 b7 / r1 r2 r3 J", "pressman-2009", ["joker-reuse"]),
        ("b6 b7 J", "b4", "b4 J b6 b7", "pressman-2009", ["joker-not-replaced", "joker-reuse"]),
        ("b5 J b7 / k6 b6 o6 r6", "r9 k9", "b5 b6 b7 / k6 o6 r6 / r9 k9 J",
         SABRA.replace(joker_release="exact"), []),
        ("b5 J b7 / r1 r2 r3", "b6", "b5 b6 b7 / r1 r2 r3 J",
         CLASSIC.replace(joker_reuse="new-set"), ["joker-reuse"]),
        ("J J J", "r4 r5", "r4 r5 J J J", SABRA.replace(jokers=4), []),
    ],
)  # fmt: skip
def test_names_the_joker_rule_that_is_broken(table, rack, after, rules, expected):
    assert codes(rk.judge(table, rack, after, rules=rules)) == expected


@pytest.mark.parametrize(
    ("switches", "after", "legal"),
    [
        ({}, "r9 r10 J", True),
        ({"joker_in_opening": False}, "r9 r10 J", False),
        ({"opening_points": 50}, "r9 r10 J", False),
        ({"opening_points": 25}, "J r9 r10", True),
        ({"opening_points": 0}, "k1 k2 k3", True),
    ],
)
def test_opening_house_rules(switches, after, legal):
    assert (
        rk.judge("", after, after, opened=False, rules=CLASSIC.replace(**switches)).legal is legal
    )


def test_two_opening_sets_cannot_share_one_played_tile():
    turn = "r7 r8 r9 r10", "k7 b7 r7 r5 r6", "r8 r9 r10 / k7 b7 r7 / r5 r6 r7"
    assert rk.judge(*turn, opened=False, rules="sabra").faults[0].points == 21


def test_the_opening_is_not_chosen_greedily():
    # The run alone is worth 34, but it would use up the 7 and the 9 that two groups need.
    after = "r7 r8 r9 r10 / k7 b7 r7 / k8 b8 r8 / k9 b9 r9 / k10 b10 r10"
    table, rack = "k8 b8 r8 / k10 b10 r10", "r7 r8 r9 r10 k7 b7 r7 k9 b9 r9"
    assert rk.judge(table, rack, after, opened=False, rules=SABRA.replace(opening_points=82))
    table, rack = "r7 r8 r9 r10", "r7 r8 r9 r10 k7 b7 k8 b8 k9 b9 k10 b10"
    verdict = rk.judge(table, rack, after, opened=False, rules=SABRA.replace(opening_points=103))
    assert verdict.opening.points == 21 + 24 + 27 + 30


def test_classic_says_when_it_rests_on_the_lenient_reading():
    extended = rk.judge("b5 J b7 / r1 r2 r3", "b6", "b5 b6 b7 / r1 r2 r3 J")
    assert extended
    assert "stricter reading" in extended.message
    assert rk.judge("b3 b4 J", "b5 r7 o7", "b3 b4 b5 / r7 o7 J").notes == ()


def test_says_when_a_set_was_tidied():
    assert rk.judge("", "r3 r4 r5", "r5 r3 r4").notes == (
        "Red 5, 3, 4 is out of order, so it is read as red 3, 4, 5.",
    )


def test_a_fault_marks_the_very_tiles():
    (fault,) = rk.judge("r3 r4 r5 / b1 b2 b3", "r4", "r3 r4 r5 / b1 b2 b3 r4").faults
    assert (fault.places, fault.sets) == (((1, 3),), (1,))


@pytest.mark.parametrize(
    ("arguments", "options", "named"),
    [
        (("r5 r6 r7 / r5 k5 b5", "r5", ""), {}, '"r5"'),
        (("", "J J J", "J J J"), {}, '"J"'),
        (("", "r1", "r1 / r1 / r1"), {}, '"r1"'),
        ((None, "", ""), {}, "NoneType"),
        (("", [3], ""), {}, "int"),
        (("", b"r1", ""), {}, "bytes"),
        (("", "", ""), {"rules": "clasic"}, '"clasic"'),
        (("", "", ""), {"opened": "false"}, '"false"'),
    ],
)
def test_bad_input_is_an_error_that_names_the_cause(arguments, options, named):
    with pytest.raises(rk.RummikubError, match=named):
        rk.judge(*arguments, **options)
