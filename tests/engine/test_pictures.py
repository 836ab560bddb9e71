import subprocess
import sys
from xml.etree import ElementTree

import pytest

import rummikub as rk


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (rk.Tile.parse("b8"), ["8"]),
        (rk.Rack.parse("r1 J k13"), ["1", "13"]),
        (rk.TileSet.parse("r3 r4 J"), ["3", "4", "5", "✓ run"]),
        (rk.Table.parse("b9 b10"), ["9", "10", "needs a third tile"]),
        (rk.Table(), ["The table is empty"]),
        (rk.Position("k1 b1 o1", "r7"), ["1", "1", "1", "✓ group", "7"]),
    ],
)
def test_values_draw_themselves(value, shown):
    assert texts(value._repr_svg_()) == shown


def test_verdicts_draw_the_tiles_and_say_why():
    for verdict in (rk.check_set("b9 b10"), rk.judge("", "b8 b9 b10", "b9 b10")):
        assert "<svg" in verdict._repr_html_()
        assert verdict.faults[0].message in verdict._repr_html_()


def test_importing_the_engine_loads_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import rummikub as rk;"
        "rk.judge('', 'r1', 'r1')._repr_html_();"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "{'rummikub'}"
    )
