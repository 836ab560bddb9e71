"""The way from a muddle to its valid table: left-over tiles out first, then the usual steps."""

from dataclasses import replace

from rummikub.engine.rules import Rules
from rummikub.engine.table import Rack, Table, TileSet, without
from rummikub.solver.restore import words
from rummikub.solver.steps import Step, tell_from


def steps_back(muddle: Table, rows_left: Table, table: Table, rules: Rules) -> tuple[Step, ...]:
    """`rows_left` has a row for each of the muddle's, less the tiles that are left over."""
    steps: list[Step] = []
    rows = list(muddle)
    for index, (row, left) in enumerate(zip(muddle, rows_left, strict=True)):
        if aside := TileSet(without(row, left)):
            place, rows[index] = len(Table.of(rows[:index])), left
            title, rich = words.setting_aside(), words.set_aside(aside, row)
            steps.append(Step("remove", title, rich, Table.of(rows), Rack(), aside, (place,)))
    steps += tell_from(Table.of(rows), table, rules)
    # A change of order alone is no step, so it happens with the last one.
    return (*steps[:-1], replace(steps[-1], table=table)) if steps else ()
