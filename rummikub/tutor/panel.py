"""The words beside the board: the verdict so far, its faults, and any help asked for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from rummikub.engine.faults import Fault
from rummikub.engine.i18n import _, ngettext
from rummikub.engine.play import Play
from rummikub.engine.table import without
from rummikub.engine.tiles import JOKER
from rummikub.engine.words.names import a_tile, capital, name_count
from rummikub.engine.words.rules import name_source
from rummikub.engine.words.sets import describe_set
from rummikub.engine.words.verdicts import fault_groups, why_legal
from rummikub.solver.steps import summary, tell
from rummikub.tutor.session import HINT_DEPTHS, Help, Session
from rummikub.tutor.tour import Tour
from rummikub.tutor.turn import Turn

Json = dict[str, Any]
# True of every turn as it begins, so they are told only when the player tries to end it.
_UNTIL_THE_END = ("nothing-played", "opening-too-low")


class Head(NamedTuple):
    tone: Literal["calm", "good", "help", "miss"]
    title: str
    lines: Sequence[str]
    actions: Sequence[str] = ()
    peek: str = ""  # what a phone shows while the panel is folded; by default, all the lines

    def data(self) -> Json:
        return self._asdict() | {"peek": self.peek or " ".join(self.lines)}


def shown_faults(session: Session) -> list[list[Fault]]:
    """The faults to show now, those of one broken set together. Each group gets one number."""
    if session.tour:
        return []
    faults = session.turn.verdict.faults
    if not session.refused:
        faults = tuple(fault for fault in faults if fault.code not in _UNTIL_THE_END)
    return fault_groups(faults)


def panel(session: Session, groups: list[list[Fault]]) -> Json:
    state, tour = session.now, session.tour
    turn = tour.turn if tour else state.turn
    verdict = state.last.verdict if state.last and not state.drew else turn.verdict
    quiet = tour or state.building
    return _head(session, groups).data() | {
        "notice": session.notice,
        "meter": None if state.building else _meter(turn),
        "cards": [
            _card(number, group, building=state.building) for number, group in enumerate(groups, 1)
        ],
        "steps": [{"title": step.title, "text": step.rich} for step in tour.steps] if tour else [],
        "at": tour.at if tour else 0,
        "notes": [] if quiet else list(verdict.notes),
        "fine": [] if tour else _fine(turn, groups),
    }


def _head(session: Session, groups: list[list[Fault]]) -> Head:
    state, turn = session.now, session.turn
    if session.tour:
        return _touring(session.tour, session.help)
    if session.help:
        return helping(session.help)
    if state.building:
        how = _("Move tiles from the box to the table or the rack. Then try a turn.")
        return Head("calm", _("Build a position"), [how])
    if state.drew:
        lines = [_("You drew {tile}, and that was your turn.").format(tile=a_tile(state.drew))]
        if state.last and state.last.touched:
            lines.append(_("A turn is a play or a draw, never both, so the table was put back."))
        return Head("calm", _("Your next turn"), lines, ["best"])
    if state.last:
        done = _("That turn was legal") if turn.now.rack else _("Rummikub! Your rack is empty")
        return Head(
            "good", done, [_named(state.last.play), why_legal(state.last.verdict)], ["replay"]
        )
    if groups:
        return Head(
            "calm", _to_mend(groups), [_("Keep going. Your turn is not over yet.")], ["best"]
        )
    if turn.verdict:
        more = _("End your turn, or play more tiles.") if turn.now.rack else _("End your turn.")
        return Head("good", _("This is a legal turn"), [more], ["best"])
    if not turn.now.pieces:
        return Head("calm", _("No tiles yet"), [_("Build a position, or draw a tile.")])
    if turn.play.played:
        return Head("calm", _("Keep going"), [_("Lay more sets from your rack to open.")], ["best"])
    if turn.touched:
        return Head("calm", _("Keep going"), [_("Now play a tile from your rack.")], ["best"])
    how = _("Drag a tile, or tap it and then its place.")
    return Head("calm", _("Your move"), [how], ["best"])


@lru_cache(maxsize=8)
def _named(play: Play) -> str:
    return f"*{summary(tell(play))}*"


def _to_mend(groups: list[list[Fault]]) -> str:
    count = len(groups)
    if all(group[0].broken_set is not None for group in groups):
        title = ngettext("{count} set to mend", "{count} sets to mend", count)
    else:
        title = ngettext("{count} thing to mend", "{count} things to mend", count)
    return capital(title.format(count=name_count(count)))


def helping(asked: Help) -> Head:
    hint = asked.hint
    if asked.asked == "tile":
        return Head(
            "help", _("Can it be played?"), hint.texts[:1], ["show-steps"] * bool(hint.steps)
        )
    if hint.kind != "play":
        title = _("A dead end") if hint.kind == "dead-end" else _("Hint")
        return Head("help", _("The best move") if asked.asked == "best" else title, hint.texts)
    said = hint.texts[: asked.depth]
    title = _("Hint {depth} of {depths}").format(depth=asked.depth, depths=HINT_DEPTHS)
    return Head("help", title, said, ["more-help", "best"], peek=said[-1])


def _touring(tour: Tour, asked: Help | None) -> Head:
    count = len(tour.steps)
    if tour.at:
        title = tour.steps[tour.at - 1].title
        if count > 1:
            title = _("Step {at} of {count}: {title}").format(at=tour.at, count=count, title=title)
        return Head("help", title, [tour.steps[tour.at - 1].rich])
    lines = [asked.hint.texts[0]] if asked else []
    watch = ngettext("Press *Next* to watch it.", "Press *Next* to watch its {count} steps.", count)
    return Head("help", tour.title, [*lines, watch.format(count=name_count(count))])


def _meter(turn: Turn) -> Json | None:
    opening, needed = turn.verdict.opening, turn.rules.opening_points
    if opening is None:
        return None
    label = _("Opening: {points} of {needed} points").format(points=opening.points, needed=needed)
    return {"points": opening.points, "needed": needed, "label": label}


def _card(number: int, group: list[Fault], *, building: bool) -> Json:
    first, told = group[0], [fault.explanation for fault in group]
    switch = next((each.switch for each in told if each.switch), None)
    return {
        "number": number,
        "title": told[0].title,
        "problem": " ".join(each.problem for each in told),
        "advice": " ".join(filter(None, [told[0].advice, _none_to_be_had(first, building)])),
        "rule": " ".join(each.rule for each in told),
        "source": name_source(first.play.rules, switch) if switch else "",
        "pictures": [
            [[str(tile) for tile in tiles] for tiles in mend.becomes]
            for mend in first.mends
            if mend.becomes
        ],
    }


def _none_to_be_had(fault: Fault, building: bool) -> str:
    """Says so when every mend of a set needs a tile that is on neither table nor rack."""
    if building or fault.broken_set is None:
        return ""
    play = fault.play
    others = without([*play.before.tiles, *play.rack], play.after[fault.broken_set])
    if any(len(without(mend.add, others)) <= others.count(JOKER) for mend in fault.mends):
        return ""
    return _("You do not have what that needs, so *try these tiles somewhere else*, or undo.")


def _fine(turn: Turn, groups: list[list[Fault]]) -> list[tuple[str, str]]:
    """The valid sets explained, those changed this turn first."""
    play = turn.play
    faulty = {index for group in groups for index in group[0].sets}
    sets = [
        (tiles, found)
        for index, (tiles, found) in enumerate(zip(play.after, play.readings, strict=True))
        if found and index not in faulty
    ]
    return [describe_set(*each) for each in sorted(sets, key=lambda each: each[0] in play.before)]
