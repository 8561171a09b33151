import json

import pytest

from minesweeper.engine.errors import InputError
from tests.unit.solver import checker
from tests.unit.solver.support import run
from tools.paths import ROOT


def checked_par(board):
    return checker.par_of(board["layout"], checker.steps_of(board["layout"], board["start"]))


def test_par_adds_up_the_clicks_and_the_stops():
    found = run("par", layout=".../.../*.*/...", start=1)
    assert found == {"par": 18, "bbbv": 5, "pair_stops": 1, "hard": 0, "counting": 0}


def test_par_is_the_checkers_and_a_board_that_needs_a_guess_has_none():
    for line in (ROOT / "tests/data/oracle/hardness.jsonl").read_text().splitlines()[::4]:
        case = json.loads(line)
        request = {"layout": "/".join(case["layout"]), "start": case["start"]}
        if case["cleared"]:
            found = run("par", **request)
            assert (found["hard"], found["counting"]) == (case["hard"], case["counting"])
            assert found["par"] == checked_par(case)
        else:
            with pytest.raises(InputError, match="no_par"):
                run("par", **request)


def test_the_daily_board_has_a_par():
    daily = run("daily", date="2027-03-02")
    found = run("par", layout="/".join(daily["layout"]), start=daily["start"])
    assert found["par"] == checked_par(daily)


@pytest.mark.parametrize(("start", "key"), [(0, "no_par"), (1, "no_par"), (4, "solver.start")])
def test_a_start_that_leads_nowhere_is_refused(start, key):
    with pytest.raises(InputError, match=key):
        run("par", layout="*./..", start=start)
