"""What a turn is judged from."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from rummikub.engine.readings import Reading, readings
from rummikub.engine.rules import Rules
from rummikub.engine.table import Rack, Table
from rummikub.engine.tiles import Tile


@dataclass(frozen=True)
class Play:
    """The table before, the rack, and the table after. What happened in between is free."""

    before: Table
    rack: Rack
    after: Table
    opened: bool
    rules: Rules

    @property
    def is_opening(self) -> bool:
        return not self.opened and self.rules.opening_points > 0

    @cached_property
    def old_tiles(self) -> Counter[Tile]:
        return Counter(self.before.tiles)

    @cached_property
    def new_tiles(self) -> Counter[Tile]:
        return Counter(self.after.tiles)

    @cached_property
    def played(self) -> Counter[Tile]:
        return self.new_tiles - self.old_tiles

    @cached_property
    def readings(self) -> list[tuple[Reading, ...]]:
        """The readings of each set of the table after."""
        return [readings(tiles, self.rules) for tiles in self.after]
