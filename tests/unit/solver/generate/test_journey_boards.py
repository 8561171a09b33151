"""The journey's boards are what their chapters promise, by the independent checker."""

import hashlib
import json
from itertools import pairwise
from math import inf

import pytest

from tests.unit.solver import checker
from tests.unit.solver.examiner import Examiner
from tests.unit.solver.support import run
from tools.journey.plan import PLANS
from tools.journey.proofs import effort_of
from tools.journey.search import find
from tools.paths import ROOT

BOARDS = json.loads((ROOT / "web/journey.json").read_text())
# The most rows and columns; the hardest kind allowed; the kinds counted, and how many at least.
CHAPTERS = [
    (9, 9, "single", ["single"], 1),
    (9, 9, "pair", ["pair"], 2),
    (12, 10, "pair", ["pair"], 4),
    (16, 16, "pair", ["pair"], 6),
    (12, 10, "hard", ["hard"], 1),
    (12, 10, "counting", ["counting"], 1),
    (16, 30, "counting", ["pair"], 10),
    (12, 10, "counting", ["hard", "counting"], 4),
    (12, 10, "counting", ["hard", "counting"], 6),
    (12, 10, "counting", ["hard", "counting"], 8),
]


def size_of(stage):
    layout = BOARDS[stage - 1]["layout"].split("/")
    return len(layout), len(layout[0]), len(checker.cells_of(layout, "*"))


def test_the_boards_never_change():
    text = json.dumps(BOARDS, sort_keys=True)
    assert len(BOARDS) == 60
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "f3b8372297dc6679"


def test_the_boards_grow_harder_and_reach_the_classic_levels():
    for first in range(0, 60, 6):
        assert all(a["par"] < b["par"] for a, b in pairwise(BOARDS[first : first + 6]))
    assert size_of(1)[:2] == (6, 6) and size_of(6)[:2] == (9, 9)
    assert size_of(24) == size_of(37) == (16, 16, 40) and size_of(42) == (16, 30, 99)


@pytest.mark.parametrize("stage", range(1, 61))
def test_a_board_fits_its_chapter(stage):
    board, (rows, cols, mines) = BOARDS[stage - 1], size_of(stage)
    layout, start = board["layout"].split("/"), board["start"]
    most_rows, most_cols, hardest, counted, least = CHAPTERS[(stage - 1) // 6]
    assert 6 <= rows <= most_rows and 6 <= cols <= most_cols
    assert not checker.cells_of(layout, "*") & (checker.around(layout, start) | {start})

    steps = checker.steps_of(layout, start)
    assert max(checker.KINDS.index(step.kind) for step in steps) <= checker.KINDS.index(hardest)
    wanted = [step for step in steps if step.kind in counted and step.safe]
    assert len(wanted) >= least
    if 13 <= stage <= 18:
        views = (checker.view_of(layout, step.opened) for step in wanted)
        names = (name for view in views for name, _ in Examiner(view, mines).pair_patterns())
        assert any(name in ("1-2-1", "1-2-2-1") for name in names)
    if stage >= 43:
        assert sum(checker.is_late(layout, step) for step in wanted) >= 2

    par = run("par", layout=board["layout"], start=start)["par"]
    assert board["par"] == par == checker.par_of(layout, steps)
    for step in steps:
        if step.kind in ("hard", "counting") and step.safe:
            view = "/".join(checker.view_of(layout, step.opened))
            assert effort_of(view, mines) < inf, "a safe cell needs cases"


def test_the_tool_finds_a_board_to_a_plan():
    plan = PLANS[24]
    assert checker.hardness(find(plan, "test", inf).layout(), plan.start) == (
        plan.hard,
        plan.counting,
    )
