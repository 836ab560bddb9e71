"""The stored right answers."""

import pytest

import rummikub as rk
from tests.cases import codes, load


@pytest.mark.parametrize("case", load("sets"), ids=lambda case: case["set"])
def test_set(case):
    verdict = rk.check_set(case["set"])
    assert verdict.valid is bool(verdict) is case["valid"]
    if case["valid"]:
        assert (verdict.value, verdict.faults) == (case["value"], ())
    else:
        assert case["fault"] in codes(verdict)


@pytest.mark.parametrize("case", load("turns") + load("joker-turns"))
def test_turn(case):
    verdicts = {
        name: rk.judge(
            case["table"], case["rack"], case["after"], opened=case["opened"], rules=name
        )
        for name in case["legal"]
    }
    assert {name: verdict.legal for name, verdict in verdicts.items()} == case["legal"]
    assert all(bool(verdict) is verdict.legal for verdict in verdicts.values())
    if "classic_fault" in case:
        assert case["classic_fault"] in codes(verdicts["classic"])


@pytest.mark.parametrize("case", load("typed"), ids=lambda case: ascii(case["typed"]))
def test_typed(case):
    if "table" in case:
        assert str(rk.Table.parse(case["typed"])) == case["table"]
    else:
        with pytest.raises(rk.RummikubError) as error:
            rk.Table.parse(case["typed"])
        assert f'"{case["error_names"]}"' in str(error.value)


@pytest.mark.parametrize("case", load("typed-traps"), ids=lambda case: case["typed"])
def test_a_trap_is_read_rightly_or_refused_by_a_word_in_it(case):
    try:
        read = str(rk.Table.parse(case["typed"]))
    except rk.RummikubError as error:
        read, cause = None, str(error).split('"')[1]
    assert read in case["means"] if read is not None else cause in case["typed"]
