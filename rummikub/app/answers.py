"""What `judge` and `solve` print. Both show the tiles as they were understood."""

from typing import Any

from rummikub.engine.i18n import _
from rummikub.engine.play import Play
from rummikub.engine.table import TileSet
from rummikub.engine.verdicts import Verdict
from rummikub.engine.words.names import name_tiles
from rummikub.solver.best import Move


def _understood(play: Play) -> dict[str, str]:
    return {"table": str(play.before), "rack": str(play.rack), "after": str(play.after)}


def _lines(play: Play) -> list[str]:
    return [f"{name + ':':7}{text}".rstrip() for name, text in _understood(play).items()]


def verdict_text(verdict: Verdict) -> str:
    return "\n".join([*_lines(verdict.play), verdict.message])


def verdict_data(verdict: Verdict) -> dict[str, Any]:
    faults = [
        {"code": f.code, "message": f.message, "tiles": str(TileSet(f.tiles)), "sets": f.sets}
        for f in verdict.faults
    ]
    found = {"faults": faults, "notes": verdict.notes, "played": str(verdict.played)}
    return {"legal": verdict.legal, **found, **_understood(verdict.play)}


def move_text(move: Move) -> str:
    if move:
        proof = _("No move is better.") if move.optimal else _("A better move may exist.")
        headline = _("Play {tiles}.").format(tiles=name_tiles(move.played)) + " " + proof
    elif move.optimal:
        headline = _("There is no move. Draw a tile.")
    else:
        headline = _("No move was found, though one may exist.")
    steps = [f"{n}. {step.title}: {step.sentence}" for n, step in enumerate(move.steps, 1)]
    return "\n".join([*_lines(move.play), headline, *steps])


def move_data(move: Move) -> dict[str, Any]:
    steps = [{"name": s.name, "sentence": s.sentence, "table": str(s.table)} for s in move.steps]
    found = {"played": str(move.played), "optimal": move.optimal, "steps": steps}
    return found | _understood(move.play)
