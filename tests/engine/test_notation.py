import contextlib
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rummikub as rk
from rummikub.engine.words.names import name_colour, name_tile
from tests import strategies as some

tables = st.lists(st.lists(some.tiles, min_size=1, max_size=6), max_size=5).map(rk.Table.of)
SPELLINGS = [
    str,
    name_tile,
    lambda tile: str(tile).upper(),
    lambda tile: f"{tile.number}{tile.colour}" if tile.number else "*",
    lambda tile: f"{tile.number} {name_colour(tile.colour)}" if tile.number else "Joker",
]


@settings(max_examples=300)
@given(
    tables,
    st.sampled_from(SPELLINGS),
    st.sampled_from([" ", ", ", ",", "\t", "\u00a0"]),
    st.sampled_from([" / ", "/", "\r\n", "; ", " | "]),
)
def test_every_spelling_reads_back(table, spell, space, divider):
    text = divider.join(space.join(map(spell, tiles)) for tiles in table)
    assert rk.Table.of(text) == table


@settings(max_examples=500)
@given(st.text() | st.text("rbkojJ*0123456789 ,-/[](). "))
def test_any_text_is_read_or_refused_by_name(text):
    with contextlib.suppress(rk.RummikubError):
        table = rk.Table.parse(text)
        assert rk.Table.parse(str(table)) == table


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ("r3 r4 r5, k1 b1 o1", "r3 r4 r5 / k1 b1 o1"),
        ("red 3 4 5, blue 7 8 9", "r3 r4 r5 / b7 b8 b9"),
        ("3 4 5 red; 7 red blue black", "r3 r4 r5 / r7 b7 k7"),
        ("red, blue and black 7", "r7 b7 k7"),
        ("red three, four and five.", "r3 r4 r5"),
        ("3-5 red", "r3 r4 r5"),
        ("3r-5r", "r3 r4 r5"),
        ("3r4r5r", "r3 r4 r5"),
        ("3 4 5r", "r3 r4 r5"),
        ("r3 4r 5 red", "r3 r4 r5"),
        ("red 3 to 5", "r3 r4 r5"),
        ("r5-3", "r5 r4 r3"),
        ("red 5-7-9", "r5 r7 r9"),
        ("r3-J-r5", "r3 J r5"),
        ("r7-b7-k7", "r7 b7 k7"),
        ("red-3 red-6", "r3 r6"),
        ("red: 3 4 5", "r3 r4 r5"),
        ("10kro", "k10 r10 o10"),
        ("r3jr5", "r3 J r5"),
        ("r3 JJ", "r3 J J"),
        ("3 joker 5 blue", "b3 J b5"),
        ("red 3, red 4, black joker", "r3 r4 J"),
        ("red 3, 4, black joker, 6", "r3 r4 J r6"),
        ("[R3] [R4] [R5]", "r3 r4 r5"),
        ("[['r3', 'r4', 'r5'], [\"k1\"]]", "r3 r4 r5 / k1"),
        ("\ufeff“r3 r4 r5”", "r3 r4 r5"),
        ("r3 🃏 r5", "r3 J r5"),
        (" / ", ""),
    ],
)
def test_kindred_forms(typed, table):
    assert str(rk.Table.parse(typed)) == table


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Purple 4", "Purple"),
        ("r3 r4 blue", "blue"),
        ("red 3, 4 blue", "blue"),
        ("red 3 4 5 / 7 8 9", "7"),
        ("r3 or r4", "or"),
        ("r345", "r345"),
        ("r3.5", "r3.5"),
        ("r3-15", "r3-15"),
        ("r3 J(r4) r5", "J(r4)"),
        ("r" + "9" * 5000, "r" + "9" * 39 + "…"),
        ("r3 \x1b", "\\x1b"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_an_error_names_the_word_and_shows_a_right_form(typed, word):
    with pytest.raises(rk.RummikubError) as error:
        rk.Table.parse(typed)
    assert f'"{word}"' in str(error.value)
    assert "r3 r4 J" in str(error.value)


def test_too_many_blues_suggests_black():
    with pytest.raises(rk.RummikubError, match="meant black, write k7"):
        rk.Table.parse("b7 b7 b7")


def test_the_box_is_the_editions():
    assert len(rk.Table.parse("r5 r5 r5 J J J J", rules="xp").tiles) == 7


def test_long_text_is_refused():
    assert rk.Table.parse(" " * 10_000) == ()
    with pytest.raises(ValueError, match="the limit is 10,000 characters"):
        rk.Table.parse(" " * 10_001)


def test_values_survive_pickling():
    position = rk.Position("r3 r4 J", "k1", rules="sabra")
    assert pickle.loads(pickle.dumps(position)) == position
