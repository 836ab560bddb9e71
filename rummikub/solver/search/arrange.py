"""Putting the new sets where a player would look for them."""

from collections.abc import Iterable

from rummikub.engine.table import Table, TileSet
from rummikub.solver.search.stock import count


def pair_off(sets: list[TileSet], olds: Iterable[TileSet]) -> tuple[list[TileSet], list[TileSet]]:
    """Those of `olds` whose tiles make one of `sets`, each as it was laid; and the other sets."""
    counts, others, same = [count(tiles) for tiles in sets], list(sets), []
    for old in olds:
        tiles = count(old)
        if tiles in counts:
            place = counts.index(tiles)
            del counts[place], others[place]
            same.append(old)
    return same, others


def arrange(sets: list[TileSet], old_table: Table) -> Table:
    """Unchanged sets keep their places, and a changed one goes where most of its tiles were."""
    changed, places = list(sets), dict[int, TileSet]()
    for place, old in enumerate(old_table):
        if old in changed:
            changed.remove(old)
            places[place] = old
    gaps = [place for place in range(len(old_table)) if place not in places]
    # With fewer sets than before, the gaps that stay open are the last, so that least moves up.
    counts = [count(tiles) for tiles in changed]
    for place in gaps[: len(changed)]:
        old_count = count(old_table[place])
        shared = [(old_count & tiles).bit_count() for tiles in counts]
        heir = shared.index(max(shared))
        places[place] = changed.pop(heir)
        del counts[heir]
    return Table([*(places[place] for place in sorted(places)), *changed])
