from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rummikub as rk
from rummikub.solver.bots import beginner, final_scores, play_out

# Saved in version 1 of the format, which must always open.
RECORD = (Path(__file__).parents[1] / "data" / "game-record.txt").read_text(encoding="utf-8")


def test_a_saved_record_replays_and_is_written_back_the_same():
    game = rk.Game.replay(RECORD)
    assert (game.names, game.starter, len(game.turns)) == (("Zoë", "Ben"), 0, 47)
    assert game.rules == rk.Rules.edition("sabra").replace(opening_points=25)
    assert final_scores(game) == [33, -33]
    assert game.record() == RECORD


def test_a_game_comes_back_from_its_record_at_any_turn():
    rules = rk.Rules.edition("xp").replace(clockwise=False, turn_seconds=None)
    game = play_out(rk.Game.deal(6, seed=1, rules=rules), [beginner] * 6)
    for turns in 0, 1, 20, len(game.turns):
        assert rk.Game.replay(game.at(turns).record()) == game.at(turns)


@pytest.mark.parametrize("left", [1, 2, 3])
def test_a_time_out_near_the_end_of_the_pool_and_passes_replay(left):
    game = rk.Game.deal(4, seed=1)
    while game.pool_size > left:
        game = game.draw()
    while not game.over:
        game = game.time_out([game.racks[game.to_play][:1]])
    assert rk.Game.replay(game.record()) == game


@given(st.lists(st.text() | st.sampled_from(["a\nend: b", "3. x", "```"]), min_size=2, max_size=2))
def test_any_names_survive(names):
    game = rk.Game.deal(2, seed=1, names=names)
    assert rk.Game.replay(game.record()) == game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_opens_as_notepad_saves_it(encoding):
    saved = RECORD.replace("\n", " \r\n").encode(encoding)
    assert rk.Game.replay(saved) == rk.Game.replay(RECORD)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("version 1", "version 2", "version 2.*Update the app"),
        ("Rummikub game", "Chess game", "not the record of a game"),
        ("rules: sabra", "rules: mine", 'no edition called "mine"'),
        ("rules: sabra\n", "", 'no "rules:" line'),
        ("opening_points", "opening_pints", 'no line that begins "opening_pints"'),
        ("players: 2", "players: 2\nplayers: 3", "given twice"),
        ("players: 2", "players: two", "2 to 4 players"),
        ("name 2: Ben\n", "", 'no "name 2:" line'),
        ("o6 J / - b1", "o6 J", "draw for the start"),
        ("o6 J / - b1", "o6 k1 / - b1", "draw for the start"),
        ("o6 J / - b1", "o6 J / - b9", "Turn 1: Player 2 is to play"),
        ("rack 1: k3 ", "rack 1: ", "rack 1: a player is dealt 14 tiles, not 13"),
        ("rack 1: k3 ", "rack 1: z3 ", "rack 1: .*z"),
        ("pool: r10 ", "pool: ", 'lack tiles of the box: "r10"'),
        ("pool: ", "pool: J ", 'beyond the box: "J"'),
        ("opening_points: 25", "opening_points: 50", r"(?s)Turn 3: Not legal.*at least 50"),
        ("5. player 1 draws o6\n", "", "Turn 5: It is missing"),
        ("5. player 1 draws o6", "5. player 1 draws J", "Turn 5: .* player 1 draws o6"),
        ("5. player 1 draws o6", "5. player 1 passes", "Turn 5: .* player 1 draws o6"),
        ("5. player 1 draws o6", "5. player 1 sneezes", "Turn 5: .* is not a turn"),
        ("7. player 1 plays o6", "7. player 1 plays o7", "Turn 7: .* player 1 plays o6"),
        ("draws b6 r13 r9", "draws b6 r13", "Turn 2: .* draws b6 r13 r9"),
        ("end: ", "48. player 2 draws b6\nend: ", "Turn 48: The game is over"),
        ("player 1 wins", "player 2 wins", "its turns give .player 1 wins"),
        ("end: player 1 wins after turn 47", "", "cut short after turn 47"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(old, new, said):
    assert old in RECORD
    with pytest.raises(rk.RummikubError, match=said):
        rk.Game.replay(RECORD.replace(old, new, 1))


@pytest.mark.parametrize(
    ("saved", "said"),
    [("", "not the record"), (None, "text or bytes"), (b"%PDF-1.7", "not plain text")],
)
def test_what_is_no_record_is_refused(saved, said):
    with pytest.raises(rk.RummikubError, match=said):
        rk.Game.replay(saved)


def test_a_record_has_a_size_limit():
    with pytest.raises(rk.RummikubError, match="too big"):
        rk.Game.replay(RECORD + "\n" * 2**20)


@given(st.integers(0, len(RECORD.rstrip()) - 1))
def test_a_record_cut_anywhere_is_refused(length):
    with pytest.raises(rk.RummikubError):
        rk.Game.replay(RECORD[:length])


@given(st.integers(0, 1200), st.text(max_size=3))
def test_a_slip_is_refused_or_leaves_the_turns_alone(place, slip):
    with suppress(rk.RummikubError):
        game = rk.Game.replay(RECORD[:place] + slip + RECORD[place + 1 :])
        assert [turn.played for turn in game.turns] == [
            turn.played for turn in rk.Game.replay(RECORD).turns
        ]
