"""The words for valid sets."""

from collections.abc import Sequence

from rummikub.engine.i18n import _, ngettext
from rummikub.engine.readings import Reading, readings
from rummikub.engine.rules import Rules
from rummikub.engine.table import TileSet
from rummikub.engine.words.names import (
    all_of,
    any_of,
    capital,
    name_colour,
    name_count,
    name_set,
    name_tile,
    name_tiles,
)


def the_set(tiles: TileSet, rules: Rules) -> str:
    """A set by name, to stand inside a sentence: "the blue run from 4 to 7"."""
    found = readings(tiles, rules)
    if not found:
        return name_set(tiles)
    if not tiles.numbered:
        return _("the set of jokers")
    first = tiles.numbered[0]
    if len(found) > 1:
        return _("the set with the {tile}").format(tile=name_tile(first))
    if found[0].kind == "group":
        return _("the group of {number}s").format(number=first.number)
    jokers = iter(found[0].jokers)
    faces = [tile if tile.number else next(jokers)[0] for tile in found[0].tidied or tiles]
    return _("the {colour} run from {start} to {end}").format(
        colour=name_colour(first.colour), start=faces[0].number, end=faces[-1].number
    )


def caption(tiles: TileSet, found: Sequence[Reading]) -> str:
    """The word under a valid set."""
    if len({reading.kind for reading in found}) > 1:
        return _("run or group")
    if found[0].kind == "group":
        return _("group")
    if found[0].tidied:
        return _("run, out of order")
    return _("run of {length}").format(length=len(tiles)) if len(tiles) > 6 else _("run")


def describe_set(tiles: TileSet, found: Sequence[Reading]) -> tuple[str, str]:
    """What a valid set is; then why, what its jokers stand for, and its value."""
    best, named = found[0], capital(name_set(tiles))
    worth = _("Worth {value}.").format(value=best.value)
    if not tiles.numbered:
        return _("Jokers alone are a set."), _("They can be any run or group.") + " " + worth
    if len(found) > 1:
        ways = [
            (
                _("As a run, worth {value}: {jokers}")
                if r.kind == "run"
                else _("As a group, worth {value}: {jokers}")
            ).format(value=r.value, jokers=_jokers(r))
            for r in found
        ]
        counts = _("It counts as {value}.").format(value=best.value)
        return _("{tiles} is a run or a group.").format(tiles=named), " ".join([*ways, counts])
    if best.kind == "group":
        what = _("The {count} {number}s are a group.").format(
            count=name_count(len(tiles)), number=tiles.numbered[0].number
        )
        why = _("One number, all different colours.")
    else:
        what = _("{tiles} is a run.").format(tiles=named)
        why = _("One colour, numbers in a row.")
        if best.tidied:
            why = _("Put in order, it reads {tiles}.").format(tiles=name_set(best.tidied))
    return what, " ".join(filter(None, [why, capital(_jokers(best)), worth]))


def _jokers(reading: Reading) -> str:
    if not reading.jokers:
        return ""
    count, choices = len(reading.jokers), reading.jokers[0]
    if reading.kind == "run":
        faces = name_tiles([faces[0] for faces in reading.jokers])
    elif len(choices) == count:
        faces = all_of(map(name_tile, choices))
    elif count == 1:
        faces = any_of(map(name_tile, choices))
    else:
        faces = _("any {count} of {faces}").format(
            count=name_count(count), faces=all_of(map(name_tile, choices))
        )
    return ngettext("the joker stands for {faces}.", "the jokers stand for {faces}.", count).format(
        faces=faces
    )
