"""A locked set that is apart in mid-turn, while its joker is still in no whole set.

The joker rules wait for whole sets. But where a joker cannot be freed with the tiles in play, its
set has to end the turn together, whatever is done next.
"""

from collections.abc import Iterator
from itertools import product

from rummikub.engine.faults import Fault
from rummikub.engine.moving import places_of
from rummikub.engine.play import Play
from rummikub.engine.readings import SHORTEST, Reading, readings
from rummikub.engine.table import TileSet, without
from rummikub.engine.tiles import JOKER


def broken_locks(play: Play) -> Iterator[Fault]:
    rules = play.rules
    if rules.joker_sets == "free" or rules.joker_release == "any":
        return
    if all(play.readings) and play.new_tiles[JOKER] >= play.old_tiles[JOKER]:
        return
    for old in (old for old in play.before if JOKER in old and old.numbered):
        found = readings(old, rules)
        together = any(not without([*old.numbered, JOKER], tiles) for tiles in play.after)
        if found and not together and not any(_may_be_freed(play, old, each) for each in found):
            places = tuple(places_of(play, old))
            tiles = tuple(play.after[index][place] for index, place in places)
            yield Fault("joker-set-locked", play, tiles, places, old_set=old)


def _may_be_freed(play: Play, old: TileSet, reading: Reading) -> bool:
    """Whether there are tiles to replace all the jokers of this set."""
    rules, at_hand = play.rules, {*play.rack, *play.played}
    if rules.joker_release == "exact":
        at_hand.update(play.old_tiles)
    alone_in_three = reading.kind == "group" and (len(old), len(reading.jokers)) == (SHORTEST, 1)
    if rules.joker_needs_both_colours and alone_in_three:
        return all(face in at_hand for face in reading.jokers[0])
    return any(
        len(set(faces)) == len(faces) and all(face in at_hand for face in faces)
        for faces in product(*reading.jokers)
    )
