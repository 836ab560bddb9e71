"""Reads tiles as people type them: "r3 r4 r5", "red 3-5", "7 red, 7 blue, 7 black"."""

from dataclasses import dataclass, field
from itertools import groupby, pairwise

from rummikub.engine.errors import RummikubError, check_length
from rummikub.engine.i18n import _
from rummikub.engine.lexer import Token, misread, tokens
from rummikub.engine.tiles import JOKER, TILES, Colour, Tile, face

_BY_TEXT = {str(tile): tile for tile in TILES}


def parse_sets(text: str) -> list[list[Tile]]:
    """The sets in `text`, each in the order typed. No rule is checked."""
    if not isinstance(text, str):
        raise RummikubError(
            _("Tiles are written as text, such as r3 r4 r5, not as {kind}.").format(
                kind=type(text).__name__
            )
        )
    check_length(text)
    try:
        # Programs write the plain form, and many times a second.
        plain = [[_BY_TEXT[word] for word in part.split(" ")] for part in text.split(" / ")]
    except KeyError:
        lines = groupby(tokens(text), key=lambda token: token.kind == "break")
        return [tiles for is_break, line in lines if not is_break for tiles in _sets(list(line))]
    return plain


def parse_tiles(text: str) -> list[Tile]:
    return [tile for tiles in parse_sets(text) for tile in tiles]


@dataclass
class _Item:
    """A number or a joker, and the colours found for it."""

    token: Token
    colours: list[Colour | None] = field(default_factory=list)
    after_dash: bool = False
    after_comma: bool = False


def _sets(line: list[Token]) -> list[list[Tile]]:
    """One set, or several where commas part whole sets: "r3 r4 r5, k1 b1 o1"."""
    items = _items(line)
    chunks: list[list[Tile]] = []
    for place, item in enumerate(items):
        if item.after_comma or not chunks:
            chunks.append([])
        chunks[-1] += _between(items, place) + _tiles(item)
    if all(len(chunk) >= 3 for chunk in chunks):
        return chunks
    return [[tile for chunk in chunks for tile in chunk]]


def _tiles(item: _Item) -> list[Tile]:
    if item.token.kind == "joker":
        return [JOKER]
    if not item.colours:
        raise misread(item.token.word, _("{word} has no colour."))
    return [face(colour, item.token.number) for colour in item.colours]


def _between(items: list[_Item], place: int) -> list[Tile]:
    """The tiles that a range skips. Two dashes in a row, as in 5-7-9, make a list instead."""
    last, item = items[place - 1], items[place]
    chained = last.after_dash or any(later.after_dash for later in items[place + 1 : place + 2])
    start, end = last.token.number, item.token.number
    if not item.after_dash or chained or last.colours != item.colours or not (start and end):
        return []
    step = 1 if start < end else -1
    return [face(colour, n) for n in range(start + step, end, step) for colour in item.colours]


def _items(line: list[Token]) -> list[_Item]:
    """Gives each number its colours, which may stand before it or after it."""
    items: list[_Item] = []
    leading: list[Token] = []  # the colours that the coming numbers take
    unused = False  # no number has taken them yet
    waiting: list[_Item] = []  # numbers whose colours come after them
    served = False  # those have had a colour
    dash = comma = False
    for place, token in enumerate(line):
        if token.kind == "dash":
            dash = place > 0 and not unused
        elif token.kind == "comma":
            comma = True
        elif token.kind == "colour":
            if waiting and _word_shape(line, place) != "colour-first":
                for item in waiting:
                    item.colours.append(token.colour)
                served = True
                continue
            following = [each.kind for each in line[place + 1 : place + 3]]
            if following[:1] == ["joker"] and following[1:] != ["number"] and not unused:
                continue  # "black joker": jokers are alike, whatever their ink
            if not unused:
                leading = []
            elif not token.glued and _word_shape(line, place) == "colour-first":
                raise misread(leading[-1].word, _("{word} has no number."))
            leading.append(token)
            unused, waiting = True, []
        else:
            item = _Item(token, after_dash=dash and bool(items), after_comma=comma)
            items.append(item)
            if token.kind == "number":
                if _word_shape(line, place) == "number-first" and not unused:
                    leading = []
                item.colours = [each.colour for each in leading]
                if not leading:
                    waiting, served = ([item] if served else [*waiting, item]), False
            dash = comma = unused = False
    if unused:
        raise misread(leading[-1].word, _("{word} has no number."))
    return items


def _word_shape(line: list[Token], place: int) -> str:
    """How the word round a token joins colour and number: "r3", "3r", or not at all."""
    start, end = place, place + 1
    while line[start].glued and place - start < 64:
        start -= 1
    while end < len(line) and line[end].glued and end - place < 8:
        end += 1
    kinds = [token.kind for token in line[start:end] if token.kind in ("colour", "number")]
    if all(one == other for one, other in pairwise(kinds)):
        return "bare"
    return f"{kinds[0]}-first"
