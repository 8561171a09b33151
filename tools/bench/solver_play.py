"""Whole games and many boards on CPython: the hints' win rate, and how natural boards look."""

from collections.abc import Iterator
from statistics import fmean
from typing import TYPE_CHECKING, Any

from minesweeper.engine.board import Board, board_from_layout, random_board
from minesweeper.engine.game import LOST, Game
from minesweeper.engine.grid import LEVELS, Grid
from minesweeper.engine.metrics import count_bbbv
from minesweeper.engine.moves import OPEN
from minesweeper.engine.rng import Rng
from minesweeper.engine.slices import finish
from minesweeper.solver import jobs, no_guess_layout
from minesweeper.solver.basics.budget import Budget
from minesweeper.solver.count.odds import LIMIT
from minesweeper.solver.generate.daily import needs_no_guess
from minesweeper.solver.generate.logic_player import DEEP, Player

if TYPE_CHECKING:
    from minesweeper.solver.jobs import JobName


def run_here(name: "JobName", args: dict[str, Any]) -> dict[str, Any]:
    return dict(finish(jobs.start(name, args)))


def start_of(cols: int) -> int:
    """Row 3, column 3, counted from 0 as in the published record."""
    return 3 * cols + 3


def _expert_game(seed: str) -> tuple[Game, int]:
    """With its first cell, not yet opened."""
    rows, cols, mines = LEVELS["expert"]
    grid, cell = Grid(rows, cols), start_of(cols)
    return Game(grid, mines, random_board(grid, mines, cell, Rng(seed))), cell


def _hinted_cell(game: Game, near: int | None = None) -> int:
    request = {"view": game.view(), "mines": game.mine_count, "near": near}
    move = run_here("hint", request)["steps"][-1]
    return int((move["safe"] + move["guess"])[0])


def follow_hints(seed: str) -> Game:
    """An ordinary Expert game, played to its end.

    Hints open every provable cell before they guess, and in any order that comes to the same
    position. So proved cells are opened in bulk, and the hint is asked only for the guesses.
    """
    game, cell = _expert_game(seed)
    assert game.board is not None
    player = Player(game.grid, game.mine_count, game.board.numbers, Budget(), LIMIT)
    while not game.over:
        game.apply((0, OPEN, cell))
        if game.status == LOST:
            break
        player.position.mark([cell], [])
        finish(player.advance(DEEP))
        for proved, state in enumerate(player.position.cells):
            if state <= 8 and game.can_open(proved):
                game.apply((0, OPEN, proved))
        if not game.over:
            cell = _hinted_cell(game)
    return game


def views_of_game(seed: str) -> Iterator[list[str]]:
    """After each move of an Expert game that takes one hint at a time, near the move before."""
    game, cell = _expert_game(seed)
    game.apply((0, OPEN, cell))
    while not game.over:
        yield game.view()
        cell = _hinted_cell(game, near=cell)
        game.apply((0, OPEN, cell))


def rejection_boards(level: str, count: int) -> Iterator[Board]:
    rows, cols, mines = LEVELS[level]
    grid, rng = Grid(rows, cols), Rng("rejection")
    while count:
        board = random_board(grid, mines, start_of(cols), rng)
        if finish(needs_no_guess(board, start_of(cols))):
            count -= 1
            yield board


def repaired_boards(level: str, count: int) -> Iterator[Board]:
    rows, cols, mines = LEVELS[level]
    for seed in range(count):
        yield board_from_layout(no_guess_layout(rows, cols, mines, start_of(cols), str(seed)))


def looks(boards: Iterator[Board]) -> tuple[float, float]:
    """Mean 3BV, and the mean share of mines on the border."""
    clicks, border = [], []
    for board in boards:
        clicks.append(finish(count_bbbv(board)))
        border.append(fmean(len(board.grid.steps[mine]) < 8 for mine in board.mines))
    return fmean(clicks), fmean(border)
