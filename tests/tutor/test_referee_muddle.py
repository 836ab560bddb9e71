import json

import pytest

from rummikub import RummikubError
from rummikub.engine.rules import EDITIONS
from rummikub.tutor.referee.muddle_view import muddle_keypad_view, restoration_view
from rummikub.tutor.referee.visit import Visit


def tapped(keys, visit=None):
    """A key is a tile, the number of a row, or a button."""
    visit = visit or Visit()
    visit.choose_tab("muddle")
    for key in keys.split():
        if key.isdigit():
            visit.muddle.act({"do": "point", "row": int(key)})
        else:
            is_tile = key == "J" or key[1:].isdigit()
            visit.muddle.act({"do": "add", "tile": key} if is_tile else {"do": key})
    return visit


def saved(visit):
    return {name: part.text() for name, part in visit.parts.items()}


@pytest.mark.parametrize(
    ("keys", "table"),
    [
        ("r3 r4 r5 k7 k8 b1 b2 b3 o13 k9 b9", "r3 r4 r5 / k7 k8 / b1 b2 b3 / o13 / k9 b9"),
        ("r3 r4 r5 r2 r13 r12 J r10", "r3 r4 r5 / r2 / r13 r12 J r10"),
        ("J r1 k1 b1 o1", "J r1 k1 b1 / o1"),
        ("r3 r4 r5 next-set next-set r6 k6", "r3 r4 r5 / r6 k6"),
        ("r3 r4 k9 0 b1 o5", "r3 r4 b1 / k9 / o5"),
        ("r3 k9 k10 0 delete o2", "k9 k10 / o2"),
        ("r3 r4 k9 delete delete r4 r5", "r3 r4 r5"),
        ("r3 r4 new undo r5", "r3 r4 r5"),
        ("delete undo 7 steps dance r3 r3 r3", "r3 / r3"),
    ],
)
def test_the_keypad(keys, table):
    assert str(tapped(keys).muddle.table) == table


def test_a_step_pictures_only_the_rows_that_it_changes():
    visit = tapped("k1 b1 o1 r3 r4 r5 k7 r6 steps")
    view = restoration_view(visit.muddle)
    assert (visit.screen, view["headline"]) == ("restoration", "One tile is left over")

    def faces(sets):
        return [" ".join(tile["id"] for tile in each["tiles"]) for each in sets]

    assert [(faces(s["before"]), faces(s["after"]), len(s["aside"])) for s in view["steps"]] == [
        (["k7"], [], 1),
        (["r3 r4 r5", "r6"], ["r3 r4 r5 r6"], 0),
    ]


def test_ticks_outlast_a_reload_but_not_another_table():
    visit, again = tapped("r3 r4 r5 k7 r6 steps"), Visit()
    for step in (1, 9, "0"):
        visit.muddle.act({"do": "tick", "step": step, "done": True})
    assert again.arrive("", saved(visit)) == []
    assert (again.screen, again.muddle.ticks) == ("restoration", {1})
    assert tapped("tiles steps", again).muddle.ticks == {1}
    assert tapped("tiles k1 steps", again).muddle.ticks == set()


def test_a_smaller_box_leads_back_to_the_keypad():
    visit = tapped("")
    visit.choose_rules(EDITIONS["xp"])
    visit.type_in("r1 / r1 / r1", "")
    assert visit.screen == "restoration"
    visit.choose_rules(EDITIONS["classic"])
    assert visit.screen == "tiles"
    assert "no other red 1" in muddle_keypad_view(visit.muddle)["notice"]
    with pytest.raises(RummikubError):
        visit.type_in("J J J", "")


def test_a_pasted_position_gives_its_table_as_it_lies_and_spares_the_move():
    visit = tapped("")
    visit.type_in("table: r3 r4 r5; rack: k1; after: r3 r4 / r5 k1", "")
    assert (str(visit.muddle.table), visit.case.position.table) == ("r3 r4 / r5 k1", ())


@pytest.mark.parametrize(
    "damage", [{"entries": []}, {"entries": [["r1", 5]]}, {"entries": [[3, 0]]}, {"ticks": 3}]
)
def test_a_damaged_muddle_is_set_aside(damage):
    visit = Visit()
    text = json.dumps(json.loads(tapped("r1").muddle.text()) | damage)
    assert visit.arrive("", {"muddle": text}) == ["muddle"]
    assert (visit.muddle.table, "muddled table" in visit.notice) == ((), True)
