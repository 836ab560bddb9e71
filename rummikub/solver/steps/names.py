"""Tiles and sets as a step or a hint points them out."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rummikub.engine.i18n import _
from rummikub.engine.tiles import Tile
from rummikub.engine.words.names import all_of, name_count, name_set, name_tile, name_tiles
from rummikub.solver.steps.pieces import Shape

# A run longer than this is named by its ends.
_SPELT_OUT = 4


def the_tiles(tiles: Sequence[Tile]) -> str:
    """the *blue 8* and *joker*"""
    return _("the {tiles}").format(tiles=_stressed(tiles))


def your_tiles(tiles: Sequence[Tile]) -> str:
    """your *blue 8, 9 and 10*"""
    return _("your {tiles}").format(tiles=_stressed(tiles))


def _stressed(tiles: Sequence[Tile]) -> str:
    if len(tiles) == len(set(tiles)) > 2 and len({tile.colour for tile in tiles}) == 1:
        return f"*{name_tiles(tiles)}*"
    return all_of(
        f"*{name_tile(tile)}*"
        if count == 1
        else _("{count} *{tile}s*").format(count=name_count(count), tile=name_tile(tile))
        for tile, count in Counter(tiles).items()
    )


def the_set(which: Shape, table: Iterable[Shape]) -> str:
    """the run *blue 6 to 10*, or the *group of 8s* where the table has only one"""
    tiles = which.tiles
    words = name_set(tiles)
    if len(tiles) == 1:
        return the_tiles(tiles)
    if which.kind is None:
        return _("the row *{tiles}*").format(tiles=words)
    if which.kind == "run":
        if len(tiles) > _SPELT_OUT and not tiles.joker_places:
            words = _("{first} to {last}").format(first=name_tile(tiles[0]), last=tiles[-1].number)
        return _("the run *{tiles}*").format(tiles=words)
    number = which.faces[0][0].number
    if any(o.kind == "group" and o.faces[0][0].number == number and o != which for o in table):
        return _("the group *{tiles}*").format(tiles=words)
    return _("the *group of {number}s*").format(number=number)
