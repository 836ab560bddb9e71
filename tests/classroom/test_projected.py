"""The table on the projector is marked against its exercise."""

import pytest

from rummikub.classroom.desk import Projected
from tests.classes import Learner
from tests.playing import move

PACK = b'[[exercise]]\ntable = "b4 b5 b6"\nrack = "b3 b7"\n'


@pytest.fixture
def short_of_the_goal(store, group):
    store.work.add_pack(group.id, PACK, "mine.toml")
    Learner(store, group, "Mo", work=1).play("b4 b5 b6 b7")
    (mistake,), (result,) = store.results.mistakes(group.id), store.results.of(group.id)
    store.classes.project(group.id, result.prompt, mistake.position)

    def projected():
        table = Projected()
        table.follow(store, store.classes.get(group.id))
        return table

    return projected


def head(table):
    told = table.view()["panel"]
    return told["tone"], told["title"]


def test_a_legal_turn_that_misses_the_goal_is_shown_as_the_mistake(short_of_the_goal):
    table = short_of_the_goal()
    assert head(table) == ("miss", "Legal, but not the goal yet")
    assert "you still have your *blue 3*" in table.view()["panel"]["peek"]
    table.act({"do": "end-turn"})
    assert head(table)[0] == "miss"
    for action in (move("b3", "set", "b4"), {"do": "end-turn"}):
        table.act(action)
    assert (head(table), table.view()["panel"]["stars"]) == (("good", "Well done!"), None)
    table.act({"do": "again"})
    assert head(table)[0] == "miss"


def test_with_its_pack_removed_it_is_not_praised(short_of_the_goal, store, group):
    store.work.remove(store.work.of(group.id)[1])
    assert head(short_of_the_goal()) == ("calm", "The rules allow this")
