"""The words for valid sets and for a turn as a whole."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rummikub.engine.faults import Fault
from rummikub.engine.i18n import _, ngettext
from rummikub.engine.jokers import joker_faults
from rummikub.engine.readings import Reading, readings
from rummikub.engine.sources import FOLLOW_2019_BOOKLET
from rummikub.engine.table import TileSet
from rummikub.engine.words.names import (
    all_of,
    any_of,
    capital,
    name_count,
    name_set,
    name_tile,
    name_tiles,
    plain,
)

if TYPE_CHECKING:
    from rummikub.engine.verdicts import Verdict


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


def headline(verdict: Verdict) -> str:
    if not verdict.legal:
        return _("Not legal.")
    return _("Legal.") + " " + why_legal(verdict)


def why_legal(verdict: Verdict) -> str:
    played = verdict.played
    tiles = name_tiles(played) if len(played) <= 6 else _("{count} tiles").format(count=len(played))
    why = _("You played {tiles}, and every set is a run or a group.").format(tiles=tiles)
    if verdict.opening:
        why += " " + _("Your opening is worth {points}, and it needs {needed}.").format(
            points=verdict.opening.points, needed=verdict.play.rules.opening_points
        )
    return why


def fault_groups(faults: Sequence[Fault]) -> list[list[Fault]]:
    """The faults of one broken set share their mends, so they are told together."""

    def broken_set(fault: Fault) -> object:
        return fault.sets if fault.is_of_set else id(fault)

    return [list(group) for _key, group in groupby(faults, key=broken_set)]


def fault_lines(faults: Sequence[Fault]) -> Iterator[str]:
    for group in fault_groups(faults):
        told = [f"{fault.explanation.problem} {fault.explanation.rule}" for fault in group]
        yield plain(" ".join([*told, group[0].explanation.advice]))


def notes(verdict: Verdict) -> Iterator[str]:
    play = verdict.play
    if any(not readings(old, play.rules) for old in play.before):
        yield _("The table had a broken set before this turn, which cannot happen in a real game.")
    for tiles, found in zip(play.after, play.readings, strict=True):
        if found and found[0].tidied:
            yield _("{tiles} is out of order, so it is read as {tidied}.").format(
                tiles=capital(name_set(tiles)), tidied=name_set(found[0].tidied)
            )
    rules = play.rules
    if verdict.legal and rules.name in FOLLOW_2019_BOOKLET and rules.joker_reuse == "any-set":
        stricter = dataclasses.replace(play, rules=rules.replace(joker_reuse="new-set"))
        if joker_faults(stricter):
            yield _(
                "The freed joker went into a set that was already there. We allow that, but there "
                "is a stricter reading of the 2019 rule book: a freed joker must start a new set."
            )
