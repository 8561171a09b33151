import hashlib

import pytest

from minesweeper.engine.board import random_board
from minesweeper.engine.errors import InputError
from minesweeper.engine.grid import Grid
from minesweeper.engine.rng import Rng
from minesweeper.solver import jobs, no_guess_layout
from minesweeper.solver.generate import no_guess
from tests.unit.solver import checker
from tests.unit.solver.support import run


@pytest.mark.parametrize("grade", ["single", "pair", "deep"])
def test_a_board_needs_exactly_its_grade(grade):
    for seed in range(15):
        start = seed * 5
        layout = no_guess_layout(9, 9, 10 + seed, start, str(seed), grade)
        mines = checker.cells_of(layout, "*")
        assert len(mines) == 10 + seed
        assert not mines & (checker.around(layout, start) | {start})
        assert checker.grade_of(layout, start) == grade


@pytest.mark.parametrize(
    ("rows", "cols", "mines", "start"),
    [
        (16, 30, 99, 93),
        (16, 30, 170, 479),
        (9, 9, 50, 40),
        (9, 9, 72, 40),
        (1, 30, 5, 11),
        (30, 3, 12, 0),
        (3, 3, 8, 4),
        (1, 2, 1, 0),
    ],
)
def test_crowded_thin_and_tiny_boards_need_no_guess(rows, cols, mines, start):
    for seed in "ab":
        layout = no_guess_layout(rows, cols, mines, start, seed)
        assert len(checker.cells_of(layout, "*") - {start}) == mines
        assert checker.grade_of(layout, start)


def test_the_seed_decides_the_board():
    first, again, other = (no_guess_layout(16, 16, 40, 0, seed) for seed in ("种", "种", "子"))
    assert first == again != other


def test_a_request_that_cannot_be_met_reports_progress_then_says_so(monkeypatch):
    monkeypatch.setattr(no_guess, "BUDGET", 300_000)
    args = {"rows": 2, "cols": 2, "mines": 1, "start": 0, "seed": "x", "grade": None}
    progress = []
    with pytest.raises(InputError, match="no_board"):
        for partial in jobs.start("no-guess", args):
            progress += [partial["progress"]] if partial else []
    assert progress == sorted(progress)
    assert progress[0] < 0.1 and 0.9 < progress[-1] <= 1


@pytest.mark.parametrize(
    ("args", "key"),
    [
        ((9, 9, 10, 81, "s"), "solver.start"),
        ((9, 9, 10, 0, "s", "hard"), "solver.grade"),
        ((9, 9, 81, 0, "s"), "error.no_safe_cell"),
        ((101, 9, 10, 0, "s"), "error.size"),
    ],
)
def test_a_bad_request_is_refused(args, key):
    with pytest.raises(InputError, match=key):
        no_guess_layout(*args)


@pytest.mark.parametrize(
    ("date", "digest"),
    [
        ("2026-01-01", "28bf6b412fbc565f"),
        ("2026-12-25", "cb3d0a512b448167"),
        ("2027-03-02", "71dc2e73620549b2"),
        ("2028-02-29", "4c492db8478be540"),
        ("2030-07-15", "b6f05998b5361c34"),
    ],
)
def test_daily_boards_never_change(date, digest):
    """These are the boards of commits a50b928 and 06d3713."""
    daily = run("daily", date=date)
    assert daily["start"] == 136
    assert hashlib.sha256("/".join(daily["layout"]).encode()).hexdigest()[:16] == digest


def test_the_daily_board_is_the_first_of_its_stream_that_needs_no_guess():
    rejected = 0
    for day in range(1, 9):
        date = f"2027-03-0{day}"
        rng = Rng("daily:" + date)
        while not checker.grade_of(
            layout := random_board(Grid(16, 16), 40, 136, rng).layout(), 136
        ):
            rejected += 1
        assert run("daily", date=date)["layout"] == layout
    assert rejected


@pytest.mark.parametrize(
    "date", ["2027-02-29", "2027-13-01", "2027-1-1", "today", "２０２７-01-01"]
)
def test_a_daily_board_needs_a_real_date(date):
    with pytest.raises(InputError, match=r"solver\.date"):
        run("daily", date=date)
