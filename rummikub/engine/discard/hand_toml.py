"""The sections of a Hand file, as a word processor leaves them, with the line of each key."""

import re
import tomllib
from typing import Any, NamedTuple

from rummikub.engine.discard.words import hand_file as words
from rummikub.engine.errors import RummikubError

_LONGEST_LINE = 500
_HEADER = re.compile(r" *\[\[? *hands? *\]\]? *(#.*)?", re.IGNORECASE)
_SETTING = re.compile(r" *([\w-]+) *= *(.*)")
_CURLY_TEXT = re.compile(r"""["“”„‟«»‘’‚‛']([^#]*)["“”„‟«»‘’‚‛'] *(#.*)?""")
_MINUS = re.compile(r"[–—−‑] ?(?=[0-9])")
_WHERE = re.compile(r"\(at line (\d+), column")
_SPELLINGS = {"colors": "colours", "values": "value"}


class Section(NamedTuple):
    """The top of the file, or one type."""

    values: dict[str, Any]
    line: int
    key_lines: dict[str, int]

    def line_of(self, key: str) -> int:
        return self.key_lines.get(key, self.line)


def read_sections(text: str) -> list[Section]:
    """The top of the file first. Keys are in lower case."""
    lines = [re.sub(r"\s", " ", line) for line in text.rstrip().split("\n")]
    starts = [0, *(index + 1 for index, line in enumerate(lines) if _HEADER.fullmatch(line))]
    ends = [*(start - 1 for start in starts[1:]), len(lines)]
    return [_section(lines[start:end], start) for start, end in zip(starts, ends, strict=True)]


def _section(lines: list[str], header: int) -> Section:
    """`header` is the number of the line above these."""
    mended, key_lines = [], {}
    for number, line in enumerate(lines, header + 1):
        # tomllib is very slow on a key with thousands of dots.
        if len(line.partition("#")[0]) > _LONGEST_LINE or re.match(r" *\[", line):
            raise RummikubError(words.at_line(number, words.cannot_read(line)))
        if setting := _SETTING.fullmatch(line):
            key = setting[1].lower().replace("-", "_")
            key = _SPELLINGS.get(key, key)
            if key in key_lines:
                raise RummikubError(words.at_line(number, words.given_twice(key)))
            key_lines[key] = number
            line = f"{key} = {_straighten(setting[2])}"
        mended.append(line if line.startswith("name =") else _MINUS.sub("-", line))
    try:
        return Section(tomllib.loads("\n".join(mended)), max(header, 1), key_lines)
    except (ValueError, RecursionError) as error:
        where = _WHERE.search(str(error))
        number = header + int(where[1]) if where else max(key_lines.values(), default=header + 1)
        cause = words.cannot_read(lines[number - header - 1])
        raise RummikubError(words.at_line(number, cause)) from None


def _straighten(value: str) -> str:
    curly = _CURLY_TEXT.fullmatch(value)
    if not curly or (value[0] in "\"'" and value[curly.end(1)] == value[0]):
        return value
    return '"' + curly[1].replace('"', '\\"') + '"'
