import random

import pytest

from minesweeper.engine.board import random_board
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import CHORD, OPEN, SET_FLAG
from minesweeper.engine.rng import Rng
from minesweeper.solver import jobs
from tests.unit.solver import checker
from tests.unit.solver.support import run


def review(layout, moves):
    record = {"layout": "/".join(layout), "moves": moves}
    batches = [partial["moves"] for partial in jobs.start("review", {"record": record}) if partial]
    return [found for batch in batches for found in batch], run("review", record=record)


def expected_judgement(game, kind, cell):
    """(name, chance, best) by brute force, or None for a move that is not judged."""
    targets = game.targets(kind, cell) if game.status != "ready" else []
    wrong_flag = kind == SET_FLAG and game.can_open(cell) and not game.board.is_mine[cell]
    if not targets and not wrong_flag:
        return None
    chances = checker.brute_force(game.view(), game.mine_count)
    chance, best = max(chances[at] for at in targets or [cell]), min(chances.values())
    guess = "forced-guess" if best else "needless-guess"
    name = "wrong-flag" if wrong_flag else {0: "safe", 1: "provable-mine"}.get(chance, guess)
    return name, pytest.approx(float(chance)), pytest.approx(float(best))


def test_careless_games_are_judged_as_brute_force_judges_them():
    seen = set()
    for seed in range(120):
        draw = random.Random(seed)
        board = random_board(Grid(3, 5), 3, 0, Rng(str(seed)))
        game, expected = Game(board.grid, 3, board), {}
        game.apply((0, OPEN, 0))
        while not game.over and len(game.moves) < 40:
            kind, cell = draw.choice([OPEN, OPEN, CHORD, CHORD, SET_FLAG]), draw.randrange(15)
            if judgement := expected_judgement(game, kind, cell):
                expected[len(game.moves)] = judgement
            game.apply((len(game.moves), kind, cell))
        judged, _ = review(board.layout(), game.moves)
        assert {j["move"]: (j["judgement"], j["chance"], j["best"]) for j in judged} == expected
        seen |= {found["judgement"] for found in judged}
    assert len(seen) == 5


def test_the_summary_weighs_guesses_and_pauses():
    moves = [(0, OPEN, 0), (500, OPEN, 2), (4500, OPEN, 3), (4600, SET_FLAG, 5), (5500, OPEN, 4)]
    judged, summary = review([".*..*.."], moves)
    assert [found["judgement"] for found in judged] == [
        "forced-guess",
        "safe",
        "wrong-flag",
        "provable-mine",
    ]
    assert summary == {
        "accuracy": 0.5,
        "luck": pytest.approx(0.8),
        "slowest": {"pattern": "single", "ms": 5000},
        "hesitations": [[2, 4000], [4, 1000], [1, 500]],
    }


def test_a_move_is_credited_with_the_pattern_that_proves_it():
    judged, _ = review([".*..."], [(0, OPEN, 0), (10, OPEN, 4)])
    assert [found["pattern"] for found in judged] == ["counting"]


def test_a_game_with_no_moves_has_a_clean_sheet():
    summary = {"accuracy": 1, "luck": 1, "slowest": None, "hesitations": []}
    assert review([".*"], []) == ([], summary)
