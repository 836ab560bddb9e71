"""What the manipulations are called, and a whole play in one sentence."""

from collections import Counter
from collections.abc import Sequence

from rummikub.engine.i18n import _, ngettext
from rummikub.engine.words.names import name_count
from rummikub.solver.steps.step import Step, StepName

_MOST_DEEDS = 4


def title(name: StepName) -> str:
    return {
        "new-set": _("Making a new set"),
        "add": _("Adding to a set"),
        "remove": _("Removing a tile"),
        "shift": _("Shifting a run"),
        "split": _("Splitting a run"),
        "join": _("Joining runs"),
        "substitute-in-group": _("Substituting in a group"),
        "substitute-joker": _("Substituting a joker"),
    }[name]


def summary(steps: Sequence[Step]) -> str:
    """You split a run, then made a new set."""
    deeds = [_deed(name, times) for name, times in Counter(step.name for step in steps).items()]
    if not deeds:
        return _("You have not changed anything yet.")
    if len(deeds) == 1:
        return _("You {deed}.").format(deed=deeds[0])
    if len(deeds) > _MOST_DEEDS:
        return _("You rearranged the table in {count} steps.").format(count=len(steps))
    return _("You {deeds}, then {last}.").format(deeds=", ".join(deeds[:-1]), last=deeds[-1])


def _deed(name: StepName, times: int) -> str:
    return {
        "new-set": ngettext("made a new set", "made {count} new sets", times),
        "add": ngettext("added to a set", "added to {count} sets", times),
        "remove": ngettext("took from a set", "took from {count} sets", times),
        "shift": ngettext("shifted a run", "shifted {count} runs", times),
        "split": ngettext("split a run", "split {count} runs", times),
        "join": ngettext("joined runs", "joined runs {count} times", times),
        "substitute-in-group": ngettext(
            "swapped a tile in a group", "swapped tiles in {count} groups", times
        ),
        "substitute-joker": ngettext("swapped a joker", "swapped {count} jokers", times),
    }[name].format(count=name_count(times))
