"""One named manipulation."""

from dataclasses import dataclass
from typing import Literal

from rummikub.engine.table import Rack, Table
from rummikub.engine.tiles import Tile
from rummikub.engine.words.names import plain

# The easiest first.
StepName = Literal[
    "add",
    "new-set",
    "remove",
    "shift",
    "split",
    "join",
    "substitute-in-group",
    "substitute-joker",
]


@dataclass(frozen=True, repr=False)
class Step:
    name: StepName
    title: str
    rich: str  # the sentence, with *stress marks*
    table: Table  # after this step; freed tiles wait on it as short sets
    played: Rack  # the rack tiles that it lays
    moved: tuple[Tile, ...]  # the table tiles that it frees or moves
    sets: tuple[int, ...]  # the sets that it changes, as places in the table before it

    @property
    def sentence(self) -> str:
        return plain(self.rich)

    def __str__(self) -> str:
        return self.sentence

    def __repr__(self) -> str:
        return f"<Step {self.name}: {self.sentence}>"

    def _repr_svg_(self) -> str:
        return self.table._repr_svg_()
