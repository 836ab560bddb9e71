"""CSV that Excel opens rightly."""

import csv
import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from rummikub.engine.errors import RummikubError
from rummikub.engine.i18n import _

Cell = str | int | float | None

# Where the list separator is a semicolon, Excel begins a new cell after each one.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@])""")


def write_csv(
    path: str | PathLike[str], heading: Sequence[str], rows: Iterable[Sequence[Cell]]
) -> None:
    try:
        # Without the byte order mark, Excel misreads every accent.
        with Path(path).open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows([heading, *(map(_safe, row) for row in rows)])
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: str | PathLike[str], error: OSError) -> RummikubError:
    return RummikubError(_("Cannot write {path}: {cause}.").format(path=path, cause=error.strerror))


def _safe(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _FORMULA.sub(r"\1'", cell)
    return round(cell, 4) if isinstance(cell, float) else cell
