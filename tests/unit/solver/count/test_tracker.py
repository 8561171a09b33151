"""What is kept from one count to the next spares work, and never changes an answer."""

import random

from minesweeper.engine.board import random_board
from minesweeper.engine.errors import InputError
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import OPEN
from minesweeper.engine.rng import Rng
from minesweeper.engine.slices import finish
from minesweeper.solver import jobs
from minesweeper.solver.count import tracker
from tests.unit.solver.support import mistyped, too_hard


def answer(request, kept=None):
    try:
        return finish(jobs.start("probabilities", request, kept))
    except InputError as error:
        return error.key, error.details


def requests_of_game(seed, size=None):
    """A lucky player's, who opens any safe cell, and mostly one beside an open cell."""
    draw = random.Random(seed)
    rows, cols, mines = size or draw.choice([(1, 12, 3), (4, 5, 5), (6, 6, 9), (9, 9, 16)])
    grid = Grid(rows, cols)
    game = Game(grid, mines, random_board(grid, mines, 0, Rng(str(seed))))
    safe = [cell for cell in range(grid.size) if not game.board.is_mine[cell]]
    start = draw.choice([None, draw.choice(safe), draw.randrange(grid.size)]) if not size else None
    while not game.over:
        yield {"view": game.view(), "mines": mines, "start": start, "share_outside": seed % 2}
        covered = [cell for cell in safe if game.can_open(cell)]
        near = [cell for cell in covered if not all(map(game.can_open, grid.around(cell)))]
        game.apply((0, OPEN, draw.choice(near if near and draw.random() < 0.9 else covered)))


def spoiled(request, draw):
    view = request["view"]
    text, cols = "".join(view), len(view[0])
    cell = draw.choice([at for at, mark in enumerate(text) if mark == "?"])
    text = text[:cell] + draw.choice("001122389 雷") + text[cell + 1 :]
    miscounted = {"view": [text[at : at + cols] for at in range(0, len(text), cols)]}
    changes = [
        {"view": mistyped(view, draw)},
        {"view": view[:-1]},
        {"view": view[:-1] + [view[-1] + "?"]},
        {"mines": request["mines"] + draw.choice([-1, 1])},
        {"start": draw.randrange(-1, len(text))},
        {"share_outside": not request["share_outside"]},
    ]
    return request | draw.choice(changes + 8 * [miscounted])


def test_kept_work_changes_no_answer():
    kept, followed, refused = [], 0, 0
    for seed in range(40):
        draw, requests = random.Random(seed), list(requests_of_game(seed))
        for at, request in enumerate(requests):
            detour = draw.choice([spoiled(request, draw)] * 3 + [draw.choice(requests[: at + 1])])
            for each in [request, detour] if draw.random() < 0.4 else [request]:
                before, found = kept[:], answer(each, kept)
                assert found == answer(each), (seed, each)
                assert len(kept) <= 1
                followed += bool(kept) and kept == before
                refused += isinstance(found, tuple)
    assert followed > 400
    assert refused > 60


def test_jobs_may_take_turns_or_be_dropped_half_way(monkeypatch):
    monkeypatch.setattr("minesweeper.solver.basics.budget.SLICE", 20)
    draw, kept, running, finished = random.Random(1), [], [], 0
    for request in requests_of_game(1, (12, 12, 30)):
        running = running[-2:] + [(request, jobs.start("probabilities", request, kept))]
        for _ in range(draw.choice([2, 30, 1000])):
            if running:
                its_request, job = turn = draw.choice(running)
                try:
                    next(job)
                except StopIteration as stop:
                    found = stop.value
                    assert found == answer(its_request)
                    running.remove(turn)
                    finished += 1
    assert 30 < finished < 80


def test_a_move_has_only_its_own_component_counted_again(monkeypatch):
    kept, swept = [], []
    answer({"view": ["1???????1", "?????????"], "mines": 4}, kept)
    tally = tracker.tally_numbers
    monkeypatch.setattr(tracker, "tally_numbers", lambda *a: swept.append(a[1]) or tally(*a))
    answer({"view": ["12??????1", "?????????"], "mines": 4}, kept)
    assert swept == [[0, 1]]


def test_a_game_that_grows_too_hard_does_so_at_the_same_move():
    view, mines = too_hard()
    kept, outcomes = [], []
    for rows in (2, 4, 6, 14):
        request = {"view": view[:rows] + ["?" * 31] * (31 - rows), "mines": mines}
        found = answer(request, kept)
        assert found == answer(request)
        outcomes.append((found["exact"], bool(kept)))
    assert outcomes[0] == (True, True)
    assert outcomes[-1] == (False, False)


def test_a_tracker_is_replaced_once_its_budget_is_spent(monkeypatch):
    monkeypatch.setattr(tracker, "_BUDGET", 8000)
    kept, trackers = [], set()
    for request in requests_of_game(2, (9, 9, 16)):
        assert answer(request, kept) == answer(request)
        trackers.update(kept)
    assert 1 < len(trackers) < 20
