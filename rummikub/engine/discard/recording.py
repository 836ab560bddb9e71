"""A discard game as text that a person can read. `replaying` reads it back."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from rummikub.engine.discard.game import DiscardGame
from rummikub.engine.discard.hands import HandType
from rummikub.engine.discard.turns import Take, TurnRecord

# The record's own words are a file format, and so are not translated.
TITLE = "Rummikub discard game record"
VERSION = 1
# The lines that are written and read just as in the record of an ordinary game.
DEAL_LINES = ("players", "name ", "start", "rack ", "pool")


def write_record(game: DiscardGame) -> str:
    return "".join(f"{line}\n" for line in _lines(game))


def _lines(game: DiscardGame) -> Iterator[str]:
    yield f"{TITLE}, version {VERSION}"
    yield f"rules: {game.rules.name}"
    for hand in game.rules.hands:
        yield f"hand: {_write_hand(hand)}"
    yield from (line for line in game.start.record().split("\n") if line.startswith(DEAL_LINES))
    yield ""
    for number, turn in enumerate(game.turns, 1):
        yield f"{number}. {_write_turn(turn)}"
    if game.taken:
        yield f"{len(game.turns) + 1}. {write_take(game.to_play, game.taken)}"
    # Without a last line, a record that was cut short would pass for an unfinished game.
    yield f"end: {write_ending(game)}"


def _write_hand(hand: HandType) -> str:
    keys = {key: value for key, value in asdict(hand).items() if value is not None}
    keys["value"] = keys.pop("values")
    return json.dumps(keys, ensure_ascii=False)


def write_take(seat: int, take: Take) -> str:
    return f"player {seat + 1} takes {take.tile} from the {take.source}"


def _write_turn(turn: TurnRecord) -> str:
    took = write_take(turn.seat, turn.take)
    if not turn.played:
        return f"{took}, discards {turn.discard}"
    return f"{took}, lays {turn.played}, discards {turn.discard}: {turn.after}"


def write_ending(game: DiscardGame) -> str:
    turns = f"after turn {len(game.turns)}"
    if not game.over:
        return f"unfinished {turns}" + " and a take" * bool(game.taken)
    out = f"player {game.turns[-1].seat + 1} goes out" if game.win else "nobody is out"
    return f"{out} {turns}, scores {' '.join(map(str, game.scores))}"
