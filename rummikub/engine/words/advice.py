"""The words for what would mend a fault. They name only what its mends hold."""

from rummikub.engine.faults import Fault, Mend
from rummikub.engine.i18n import _
from rummikub.engine.table import TileSet, without
from rummikub.engine.words.names import (
    a_tile,
    all_of,
    any_of,
    name_set,
    name_tile,
    name_tiles,
    the_tile,
    the_tiles,
)
from rummikub.engine.words.sets import the_set


def advise_on_set(tiles: TileSet, mends: tuple[Mend, ...]) -> str:
    first = mends[0]
    if first.action == "split":
        left, right = map(name_set, first.becomes)
        return _("Split it into two sets: *{left}* and *{right}*.").format(left=left, right=right)
    if not tiles:
        return _("Lay three tiles, such as *{tiles}*.").format(tiles=name_tiles(first.add))
    if not first.remove:
        if len(tiles) == 2 and not tiles.numbered:
            return _("Add any tile, such as {tile}.").format(tile=a_tile(first.add[0]))
        if len(first.add) == 1:
            return _("Add {tiles}.").format(tiles=any_of(a_tile(mend.add[0]) for mend in mends))
        if len(tiles) == 1 and not tiles.numbered:
            return _("Move it to a set where it fits, or lay two more tiles with it.")
        if len(tiles) == 1:
            advice = _("Move it to a set where it fits, or add two more, such as *{tiles}*.")
            return advice.format(tiles=name_tiles(first.add))
        return _("Add *{tiles}*.").format(tiles=name_tiles(first.add))
    if not first.add:
        return _("Take out {tiles}.").format(tiles=any_of(_going(tiles, mend) for mend in mends))
    if len(first.add) == len(first.remove) == 1:
        adds = any_of(a_tile(mend.add[0]) for mend in mends if mend.remove == first.remove)
        return _("Swap {old} for {new}.").format(old=_going(tiles, first), new=adds)
    return _("You could take out {old}, then add {new}.").format(
        old=_going(tiles, first), new=all_of(map(a_tile, first.add))
    )


def _going(tiles: TileSet, mend: Mend) -> str:
    """The tiles to take out, with "one" for a tile whose twin stays."""
    staying = without(tiles, mend.remove)
    return all_of(
        _("one *{tile}*").format(tile=name_tile(tile)) if tile in staying else the_tile(tile)
        for tile in mend.remove
    )


def advise_on_turn(fault: Fault) -> str:
    mend = fault.mends[0]
    parts = {
        "tiles": the_tiles(mend.add or mend.remove),
        "set": name_set(mend.becomes[0]) if mend.becomes else "",
        "old": the_set(fault.old_set or TileSet(), fault.play.rules),
    }
    return _turn_sentence(fault, mend).format(**parts)


def _turn_sentence(fault: Fault, mend: Mend) -> str:
    match mend.action, fault.code:
        case "draw", "nothing-played":
            return _("Play a tile from your rack, or *draw* one instead.")
        case "draw", _:
            return _("Lay more of your own sets if you can, or take your tiles back and *draw*.")
        case "restart", _:
            return _("Put the table back as it was, and try another way.")
        case "restore", "joker-set-locked":
            return _("Put *{old}* back together.")
        case "restore", _:
            return _("Put *{old}* back as it was.")
        case "reorder", _:
            return _("Move the joker to the high end, to make *{set}*.")
        case "lay", "joker-reuse":
            return _("Lay it with {tiles} from your rack, to make *{set}*.")
        case "lay", _:
            return _("Lay *{set}* from your rack.")
        case _, "tile-not-in-rack":
            return _("Take {tiles} off the table.")
        case _, "tile-taken" | "joker-taken":
            if mend.becomes:
                return _("Put {tiles} back on the table, for example to make *{set}*.")
            return _("Put {tiles} back on the table.")
        case _:
            return _("Play {tiles} from your rack, to make *{set}*.")
