"""Cuts typed text into colours, numbers, jokers and punctuation."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from rummikub.engine.errors import RummikubError, quote
from rummikub.engine.i18n import _
from rummikub.engine.tiles import NUMBERS, Colour

Kind = Literal["colour", "number", "joker", "dash", "comma", "break"]


class Token(NamedTuple):
    kind: Kind
    word: str  # the whole word that holds it, as typed, for error messages
    colour: Colour | None = None
    number: int = 0
    glued: bool = False  # no space parts it from the token before, as with the 3 of "r3"


_COLOUR_WORDS = {
    Colour.BLACK: "k black blacks blk bla",
    Colour.BLUE: "b blue blues blu",
    Colour.ORANGE: "o y orange oranges org ora yellow yellows yel",
    Colour.RED: "r red reds",
}
_COLOURS = {word: colour for colour, words in _COLOUR_WORDS.items() for word in words.split()}
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = dict(zip(_NUMBER_WORDS.split(), NUMBERS, strict=True))
_JOKERS = {"j", "joker", "jkr", "wild", "wildcard", "*", "🃏", "☺"}
_DASHES = {"-", "..", "...", "to", "through"}
_FILLERS = {"and", "a", "an", "the", "of", "in", "+", "&", ":", "."}

_ANY_DASH = re.compile("[\u2010-\u2015\u2212]")
# Quotes, and the invisible marks that come along with pasted text.
_IGNORED = re.compile("[\"'`\u2018\u2019\u201c\u201d\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_WORDS = re.compile(r"(?P<break>[/|;\r\n\u2028\[\](){}])|(?P<comma>[,、])|[^\s/|;\[\](){},、]+")
_PARTS = re.compile(r"[0-9]+|[^\W\d_]+|\.+|.")
_BRACKETED = re.compile(r"[\[(]([^\[\]()]*)[\])]")
_ONE_TILE = re.compile(r"\s*([a-z]+ ?[0-9]+|[0-9]+ ?[a-z]+|j|joker|\*)\s*", re.IGNORECASE)
_JOKER_NOTE = re.compile(r"(?:\bj|\bjoker|\*)\([^()]{1,20}\)", re.IGNORECASE)
_DECIMAL = re.compile(r"[a-z]*[0-9]+\.[0-9]+[a-z]*", re.IGNORECASE)


def misread(word: str, problem: str) -> RummikubError:
    """An error that names the word at fault and shows a right form."""
    example = _("Write tiles like r3 r4 J / k7 b7 o7, or red 3 4 5.")
    return RummikubError(f"{problem.format(word=quote(word))} {example}")


def tokens(text: str) -> Iterator[Token]:
    text = _IGNORED.sub("", _ANY_DASH.sub("-", unicodedata.normalize("NFKC", text)))
    if note := _JOKER_NOTE.search(text):
        raise misread(
            note[0], _("In {word}, leave out the brackets: its place says what a joker is.")
        )
    # Brackets hold sets, unless each holds a single tile: [r3] [r4] [r5].
    if all(_ONE_TILE.fullmatch(inside) for inside in _BRACKETED.findall(text)):
        text = _BRACKETED.sub(r" \1 ", text)
    for match in _WORDS.finditer(text):
        if match.lastgroup:
            yield Token("break" if match.lastgroup == "break" else "comma", match[0])
        else:
            yield from _word_tokens(match[0])


def _word_tokens(word: str) -> Iterator[Token]:
    if _DECIMAL.fullmatch(word):
        raise misread(word, _("{word} is not a tile: the numbers go from 1 to 13."))
    glued = False
    for part in _PARTS.findall(word.lower()):
        if part in _FILLERS and (not part.isalpha() or part == word.lower()):
            glued = False
            continue
        for token in _part_tokens(part, word):
            yield token._replace(glued=glued)
            glued = token.kind != "dash"


def _part_tokens(part: str, word: str) -> list[Token]:
    if part in _COLOURS:
        return [Token("colour", word, colour=_COLOURS[part])]
    if part in _JOKERS:
        return [Token("joker", word)]
    if part in _DASHES:
        return [Token("dash", word)]
    if part in _NUMBERS:
        return [Token("number", word, number=_NUMBERS[part])]
    if part.isascii() and part.isdigit():
        if len(part) > 3 or int(part) not in NUMBERS:
            raise misread(word, _("{word} is not a tile: the numbers go from 1 to 13."))
        return [Token("number", word, number=int(part))]
    if set(part) <= set("kboyrj") and len(part) <= 6:
        return [token for letter in part for token in _part_tokens(letter, word)]
    raise misread(
        word,
        _("{word} is not a tile. The colours are black (k), blue (b), orange (o) and red (r)."),
    )
