"""Mending a broken set with the tiles in play: those on the rack, and in the other sets."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from rummikub.engine.faults import Mend
from rummikub.engine.intent import intent, is_aimed_at
from rummikub.engine.moving import changed, count_broken, joined, left_of, put_back
from rummikub.engine.play import Play
from rummikub.engine.readings import readings
from rummikub.engine.rules import Rules
from rummikub.engine.set_needs import Target, split_in_two, targets
from rummikub.engine.small_sets import jokers_for_a_set
from rummikub.engine.table import TileSet, without
from rummikub.engine.tiles import JOKER, Tile

# How much trouble each thing is. Playing from the rack is least, as that is what a turn is for.
_SPLIT, _FROM_RACK, _TAKE_OUT, _FROM_TABLE, _MOVE = 1, 2, 3, 4, 5
_UNFINISHED, _SPEND_JOKER, _BREAK_A_SET = 3, 4, 5
_TAKE_BACK, _PUT_BACK = 12, 13
_MOST_ADDED, _MOST_REMOVED = 4, 3
# Mends are shown after every move, so only the best few ideas are worked out.
_MOST_TRIES = 10


class _Source(NamedTuple):
    trouble: int
    tile: Tile
    set: int | None  # None for the rack


class _Idea(NamedTuple):
    off_aim: bool
    trouble: int
    make: Callable[[], Mend | None]


def set_mends(play: Play, index: int, allows: Callable[[Mend], bool]) -> tuple[Mend, ...]:
    """At most two alternatives that `allows` agrees to, the least trouble first."""
    ideas = [*_edits(play, index), *_moves(play, index), *_ways_back(play, index)]
    if split := split_in_two(play, index):
        aimed = all(is_aimed_at(play, half) for half in split.becomes)
        ideas.append(_Idea(not aimed, _SPLIT, lambda: split))
    tiles, found, on_aim = play.after[index], list[Mend](), False
    best = heapq.nsmallest(_MOST_TRIES, ideas, key=lambda idea: idea[:2])
    # Going back is the last resort, so it is tried however many better ideas have failed.
    for idea in best + [each for each in ideas if each.trouble >= _TAKE_BACK][-2:]:
        if len(found) == 2 or (on_aim and idea.off_aim):
            break
        mend = idea.make()
        # Taking tiles from a twin's row could leave just the same broken set behind.
        if not mend or mend.after.count(tiles) >= play.after.count(tiles):
            continue
        if all(_differs(mend, each) for each in found) and allows(mend):
            found.append(mend)
            on_aim = not idea.off_aim
    return tuple(found)


def _differs(mend: Mend, first: Mend) -> bool:
    """Whether it is worth telling beside `first`: another way, and not the same with more."""
    if first.action == "split" or sorted(map(sorted, mend.after)) == sorted(
        map(sorted, first.after)
    ):
        return False
    if mend.action != "edit":
        takes_more_back = mend.action == "restore" and mend.remove
        return not (first.remove or takes_more_back) and mend.action != first.action
    if first.action != "edit":
        return not mend.remove and set(mend.sources) == {None}
    alike = (len(mend.add), len(mend.remove)) == (len(first.add), len(first.remove))
    spends_joker = JOKER in mend.add and JOKER not in first.add
    simple = len(mend.add) + len(mend.remove) == 1
    return alike and simple and mend.breaks == first.breaks and not spends_joker


def _sources(play: Play, index: int) -> dict[Tile, list[_Source]]:
    """Where each tile can be had, the easiest first."""
    found = defaultdict(list)
    for tile in play.rack_now:
        found[tile].append(_Source(_FROM_RACK + _SPEND_JOKER * tile.is_joker, tile, None))
    for other, tiles in enumerate(play.after):
        for tile in tiles if other != index else ():
            trouble = _FROM_TABLE + _SPEND_JOKER * (tile.is_joker and len(tiles) > 1)
            if play.readings[other]:
                rest = left_of(tiles, (tile,), play.rules)
                trouble += _BREAK_A_SET * count_broken(rest, play.rules)
            elif len(tiles) > 1:
                trouble += _UNFINISHED
            found[tile].append(_Source(trouble, tile, other))
    return {tile: sorted(each, key=lambda source: source.trouble) for tile, each in found.items()}


def _edits(play: Play, index: int) -> Iterator[_Idea]:
    """Tiles are added to the set, or taken out of it, or both."""
    tiles, sources, meant = play.after[index], _sources(play, index), intent(play, index)
    # The goal may choose among mends, but is no reason to take out a tile that is in its place.
    misfits = (
        len(tiles)
        - len(tiles.joker_places)
        - len({t for t in tiles.numbered if meant and meant.fits(t)})
    )
    for target in targets(tiles, play.rules, most_added=_MOST_ADDED):
        kept = len(tiles) - target.removed
        # With more changes than these, it would be another set and not this one mended.
        if target.removed > min(kept, _MOST_REMOVED) or target.added > max(kept, 2) + 1:
            continue
        if meant and not all(map(meant.fits, target.faces)):
            continue
        for add, taken in _ways_to_fill(target, sources, play.rules):
            becomes = target.laid(tiles, add)
            aimed = target.removed <= misfits and is_aimed_at(play, becomes)
            trouble = _TAKE_OUT * target.removed + sum(source.trouble for source in taken)
            robbed = [source.set for source in taken if source.set is not None]
            trouble += _BREAK_A_SET * (len(robbed) - len(set(robbed)))
            yield _Idea(not aimed, trouble, partial(_edit, play, index, becomes, taken, aimed))


def _ways_to_fill(
    target: Target, sources: dict[Tile, list[_Source]], rules: Rules
) -> Iterator[tuple[list[Tile], list[_Source]]]:
    """The lacking faces that get their own tile, and where those and any more jokers come from."""
    jokers = sources.get(JOKER, [])
    spare = jokers_for_a_set(len(jokers) + target.jokers, rules) - target.jokers
    at_hand = [face for face in target.lacking if face in sources]
    for more_jokers in range(min(spare, target.added) + 1):
        for faces in combinations(at_hand, target.added - more_jokers):
            yield list(faces), [sources[face][0] for face in faces] + jokers[:more_jokers]


def _edit(
    play: Play, index: int, becomes: TileSet, taken: list[_Source], aimed: bool
) -> Mend | None:
    add = tuple(source.tile for source in taken)
    remove = tuple(without([*play.after[index], *add], becomes))
    # A tile of the table's that is taken out has to stay on the table.
    waiting = [TileSet([tile]) for tile in without(remove, play.played.elements())]
    changes, broken = {index: (becomes, *waiting)}, list[TileSet]()
    for other in {source.set for source in taken if source.set is not None}:
        given = tuple(source.tile for source in taken if source.set == other)
        changes[other] = left_of(play.after[other], given, play.rules)
        if play.readings[other]:
            broken += [rest for rest in changes[other] if not readings(rest, play.rules)]
    in_hand = without(play.rack_now, [source.tile for source in taken if source.set is None])
    if broken and not (aimed or _rack_mends(play, broken, in_hand)):
        return None
    origins = tuple(source.set for source in taken)
    after = changed(play.after, dict(changes))
    return Mend("edit", after, add, remove, (becomes,), origins, breaks=bool(broken))


def _rack_mends(play: Play, broken: list[TileSet], rack: list[Tile]) -> bool:
    """Whether a tile from the rack would make each of them whole again."""
    for tiles in broken:
        tile = next((tile for tile in sorted(rack) if readings([*tiles, tile], play.rules)), None)
        if tile is None:
            return False
        rack = without(rack, [tile])
    return True


def _moves(play: Play, index: int) -> Iterator[_Idea]:
    """The whole of it goes into another set."""
    for other, tiles in enumerate(play.after):
        if other != index and (becomes := joined(tiles, play.after[index], play.rules)):
            after = changed(play.after, {index: [], other: [becomes]})
            # Mending two sets at once is better than adding to one that is whole.
            trouble = _MOVE - (not play.readings[other])
            yield _Idea(
                not is_aimed_at(play, becomes),
                trouble,
                partial(Mend, "move", after, becomes=(becomes,), into=other),
            )


def _ways_back(play: Play, index: int) -> Iterator[_Idea]:
    tiles = play.after[index]
    if Counter(tiles) <= play.played:
        wanted = Counter(play.aim.tiles) - play.old_tiles
        aimed = bool(play.aim) and not any(tile in wanted for tile in tiles)
        after = changed(play.after, {index: []})
        yield _Idea(not aimed, _TAKE_BACK, partial(Mend, "take-back", after, remove=tuple(tiles)))
    gone = [old for old in play.before if old not in play.after and readings(old, play.rules)]
    old = max(gone, key=lambda old: len(set(old) & set(tiles)), default=None)
    if old and not set(old).isdisjoint(tiles):
        yield _Idea(old not in play.aim, _PUT_BACK, partial(restoring, play, index, old))


def restoring(play: Play, index: int, old: TileSet) -> Mend | None:
    """Putting an old set back, if that is the end of this broken set and breaks no other."""
    mend = put_back(play, old)
    tidier = count_broken(mend.after, play.rules) < count_broken(play.after, play.rules)
    return mend if tidier and play.after[index] not in mend.after else None
