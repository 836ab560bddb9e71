"""Seeded positions that are small enough for brute force, and crowded enough to have plays."""

from collections import Counter

from rummikub.engine.rules import EDITIONS, SWITCHES
from rummikub.engine.table import Rack, Table, TileSet, without
from rummikub.engine.tiles import COLOURS, JOKER, face

JOKER_SWITCHES = ("joker_release", "joker_needs_both_colours", "joker_reuse", "joker_sets")
OTHER_SWITCHES = ("table_on_opening_turn", "joker_in_opening", "one_after_thirteen", "copies")
JOKER_HOUSE_RULES = [
    {"one_joker_a_set": True},
    {"opening_joker_value": "zero"},
    {"one_joker_a_set": True, "opening_joker_value": "zero"},
]


def house_rules(random, switches):
    chosen = {switch: random.choice(SWITCHES[switch]) for switch in switches}
    points = random.choice([0, 1, 10, 21, 30, 30, 40, 55])
    jokers = random.choice([0, 1, 2, 2, 2, 3, 4])
    return EDITIONS["classic"].replace(**chosen, opening_points=points, jokers=jokers)


def position(random, rules, size=11):
    """A valid table and a rack, from a few neighbouring numbers and mostly from one colour."""
    low = random.choice([1, 4, 8, 9, 10, 10])
    numbers = range(low, min(low + 5, 14 + rules.one_after_thirteen))
    colours = [*COLOURS, *[random.choice(COLOURS)] * 4]
    used = Counter()

    def take(tiles):
        wanted = used + Counter(tiles)
        fits = wanted.total() <= size and all(n <= rules.in_box(t) for t, n in wanted.items())
        if fits:
            used.update(tiles)
        return fits

    sets = [_some_set(random, numbers, colours) for _ in range(random.choice([0, 1, 2, 2, 2]))]
    if rules.one_joker_a_set:
        sets = [tiles for tiles in sets if tiles.count(JOKER) < 2]
    table = Table(tiles for tiles in sets if take(tiles))
    rack = []
    for _ in range(size):
        tile = face(random.choice(colours), random.choice(numbers))
        tiles = random.choice([[tile]] * 7 + [[JOKER], _some_set(random, numbers, colours)])
        if take(tiles):
            rack += tiles
    return table, Rack(rack[: random.choice([1, 3, size, size, size, size])])


def long_runs(random, rules, size=11):
    """One colour with gaps and two or more jokers, so that it matters where a run is split."""
    colour, low = random.choice(COLOURS), random.choice([1, 3, 6, 7])
    line = [face(colour, n) for n in range(low, low + 7 + rules.one_after_thirteen)]
    number = random.choice(line).number
    box = [*line * rules.copies, *(face(other, number) for other in COLOURS if other != colour)]
    jokers = random.randint(min(2, rules.jokers), rules.jokers)
    tiles = random.sample(box, random.randint(4, min(len(box), size - jokers))) + [JOKER] * jokers
    start = random.randrange(len(line) - 3)
    old = [tile if tile in tiles else JOKER for tile in line[start : start + random.choice([3, 5])]]
    if old.count(JOKER) > min(1, jokers):
        return Table(), Rack(tiles)
    return Table([TileSet(old)]), Rack(without(tiles, old))


def _some_set(random, numbers, colours):
    length = random.choice([3, 3, 4])
    if random.random() < 0.5:
        number = random.choice(numbers)
        tiles = [face(colour, number) for colour in random.sample(COLOURS, length)]
    else:
        colour, start = random.choice(colours), random.randrange(len(numbers) - length + 1)
        tiles = [face(colour, number) for number in numbers[start : start + length]]
    for place in random.sample(range(length), random.choice([0, 0, 0, 1, 1, 1, 1, 2, 3])):
        tiles[place] = JOKER
    return TileSet(tiles[:: random.choice([1, 1, 1, -1])])
