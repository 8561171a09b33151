import hashlib
import json

import pytest

from minesweeper.engine.board import board_from_layout
from minesweeper.engine.errors import InputError
from minesweeper.engine.slices import finish
from minesweeper.solver import no_guess_layout
from minesweeper.solver.generate import no_guess
from minesweeper.solver.generate.logic_player import DEEP, player_of
from tests.unit.solver import checker
from tools.paths import ROOT


def played(layout, start):
    player = player_of(board_from_layout(layout), start)
    return finish(player.advance(DEEP)), player.hard, player.counting


def test_steps_are_counted_as_the_oracle_counts_them():
    for line in (ROOT / "tests/data/oracle/hardness.jsonl").read_text().splitlines():
        case = json.loads(line)
        expected = case["cleared"], case["hard"], case["counting"]
        assert played(case["layout"], case["start"]) == expected


@pytest.mark.parametrize(
    ("size", "start", "seed", "grade", "hard", "late"),
    [
        ((9, 9, 10), 40, "hard", "deep", 1, 0),
        ((9, 9, 10), 40, "hard", "evil", 2, 0),
        ((16, 16, 40), 136, "e0", "evil", 3, 1),
        ((16, 16, 40), 136, "e1", "evil", 3, 1),
        ((16, 30, 99), 255, "e0", "evil", 5, 2),
        ((16, 30, 99), 255, "e1", "evil", 5, 2),
        ((9, 100, 180), 450, "e0", "evil", 5, 2),  # keeps a corner for last
    ],
)
def test_a_board_needs_the_hard_steps_of_its_grade(size, start, seed, grade, hard, late):
    layout = no_guess_layout(*size, start, seed, grade)
    mines = checker.cells_of(layout, "*")
    assert len(mines) == size[2]
    assert not mines & (checker.around(layout, start) | {start})
    steps = [step for step in checker.steps_of(layout, start) if step.kind == "hard" and step.safe]
    assert len(steps) >= hard
    assert sum(checker.is_late(layout, step) for step in steps) >= late


@pytest.mark.parametrize(
    ("size", "start", "grade", "digest"),
    [
        ((9, 9, 10), 40, "pair", "121ac2b445de7f76"),
        ((9, 9, 10), 40, "deep", "528037c8e3269607"),
        ((9, 9, 10), 40, "evil", "d489cb3454cc87d7"),
        ((16, 30, 99), 255, None, "4015e591d09f5fe5"),
        ((16, 30, 99), 255, "deep", "b6d639de01364b0e"),
    ],
)
def test_a_seed_gives_the_board_that_it_gave_when_released(size, start, grade, digest):
    layout = no_guess_layout(*size, start, "s", grade)
    assert hashlib.sha256("/".join(layout).encode()).hexdigest()[:16] == digest


def test_a_counting_step_does_for_deep_only_on_a_custom_size(monkeypatch):
    monkeypatch.setattr(no_guess, "BUDGET", 150_000)
    monkeypatch.setattr(no_guess, "_PATIENCE", 0)
    monkeypatch.setattr(no_guess.Hardener, "shape", lambda self, wanted: iter(()))
    found = {checker.hardness(no_guess_layout(5, 5, 6, 0, seed, "deep"), 0) for seed in "abcdef"}
    assert (0, 1) in found and (0, 0) not in found
    with pytest.raises(InputError, match="no_board"):
        no_guess_layout(9, 9, 10, 0, "s", "deep")


def test_an_evil_board_that_cannot_be_made_is_refused(monkeypatch):
    monkeypatch.setattr(no_guess, "BUDGET", 30_000)
    with pytest.raises(InputError, match="no_board"):
        no_guess_layout(3, 3, 2, 0, "s", "evil")
