"""The scores of the international game. The american one is scored as `sabra` is."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from rummikub.engine import scores as ordinary
from rummikub.engine.discard.hands import HAND_SIZE, HandType, best_type
from rummikub.engine.discard.rules import DiscardRules, as_discard_rules
from rummikub.engine.discard.verdicts import DiscardVerdict
from rummikub.engine.discard.words import scores as words
from rummikub.engine.errors import RummikubError
from rummikub.engine.readings import readings
from rummikub.engine.table import Rack, Table, TableLike, TilesLike, check_box
from rummikub.engine.tiles import Tile

OPEN, OPEN_ALONE, FOOT = -100, -200, -200
LAID_NOTHING = 100
HIGH_TILE = 10

WinKind = Literal["open", "foot", "hand"]


class Win(NamedTuple):
    """How a player went out."""

    kind: WinKind
    sets: TableLike = ""  # those of a Hand
    joker_discard: bool = False


class Sheet(NamedTuple):
    """How a game was scored. Seats count from 0, the starter."""

    racks: tuple[Rack, ...]
    winner: int | None
    scores: tuple[int, ...]
    win: Win | None = None
    hand: HandType | None = None
    laid_nothing: frozenset[int] = frozenset()

    @property
    def factor(self) -> int:
        return 2 if self.win and self.win.joker_discard else 1


def score(
    racks: Iterable[TilesLike],
    *,
    rules: DiscardRules | str = "american",
    win: Win | None = None,
    laid_nothing: Collection[int] = (),
) -> list[int]:
    """Each player's score from the final racks, listed from the starter.

    An empty rack went out. How it did, and the seats (from 0) that `laid_nothing`, matter only in
    `international`.
    """
    return list(score_sheet(racks, rules=rules, win=win, laid_nothing=laid_nothing).scores)


def score_sheet(
    racks: Iterable[TilesLike],
    *,
    rules: DiscardRules | str = "american",
    win: Win | None = None,
    laid_nothing: Collection[int] = (),
) -> Sheet:
    """`score`, with the working."""
    rules = as_discard_rules(rules)
    # This checks the racks and the seats for both games.
    sabra = ordinary.score_sheet(racks, rules=rules.switches, never_opened=laid_nothing)
    if not rules.international:
        return Sheet(sabra.racks, sabra.winner, sabra.scores)
    if sabra.blocked != (win is None):
        raise RummikubError(words.nobody_is_out() if win else words.say_how_it_was_won())
    scores = [
        LAID_NOTHING if seat in laid_nothing else sum(tile_value(tile, rules) for tile in rack)
        for seat, rack in enumerate(sabra.racks)
    ]
    sheet = Sheet(sabra.racks, None, tuple(scores), laid_nothing=frozenset(laid_nothing))
    return _won(sheet, sabra.winner, win, rules) if win else sheet


def how_won(verdict: DiscardVerdict) -> Win | None:
    """None unless the turn goes out."""
    if not (verdict.goes_out and verdict.discard):
        return None
    doubled = verdict.discard.is_joker
    if verdict.opening is None:
        return Win("open", joker_discard=doubled)
    if verdict.used_table:
        return Win("foot", joker_discard=doubled)
    return Win("hand", Table(verdict.play.after[i] for i in verdict.opening.sets), doubled)


def tile_value(tile: Tile, rules: DiscardRules) -> int:
    """What a tile left on a rack counts in the international game."""
    if tile.is_joker:
        return rules.switches.joker_penalty
    return HIGH_TILE if tile.number == 1 else min(tile.number, HIGH_TILE)


def _won(sheet: Sheet, winner: int, win: Win, rules: DiscardRules) -> Sheet:
    alone, hand = len(sheet.laid_nothing) == len(sheet.racks) - 1, None
    match win:
        case Win("open"):
            value = OPEN_ALONE if alone else OPEN
        case Win("foot") if alone:
            raise RummikubError(words.foot_needs_a_set())
        case Win("foot"):
            value = FOOT
        case Win("hand"):
            sets = _hand_sets(win.sets, rules)
            hand = best_type(sets, rules.hands, rules.switches)
            win, value = win._replace(sets=sets), hand.value(sets)
        case _:
            raise RummikubError(words.say_how_it_was_won())
    sheet = sheet._replace(winner=winner, win=win, hand=hand)
    scores = (value if seat == winner else loss for seat, loss in enumerate(sheet.scores))
    return sheet._replace(scores=tuple(each * sheet.factor for each in scores))


def _hand_sets(sets: TableLike, rules: DiscardRules) -> Table:
    table = Table.of(sets)
    check_box(table.tiles, rules.switches)
    if len(table.tiles) != HAND_SIZE or not all(readings(each, rules.switches) for each in table):
        raise RummikubError(words.not_a_hand(HAND_SIZE))
    return table
