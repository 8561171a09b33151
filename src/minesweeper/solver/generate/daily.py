"""The daily board: the first in the date's stream that needs no guess. This must never change."""

from ...engine.board import Board, random_board
from ...engine.dates import day_number
from ...engine.errors import InputError
from ...engine.grid import DAILY_START, LEVELS, Grid
from ...engine.rng import Rng
from .logic_player import DEEP, player_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...engine.slices import Task

    class DailyRequest(TypedDict):
        date: str

    class Daily(TypedDict):
        layout: list[str]
        start: int


def daily(request: "DailyRequest") -> "Task[Daily]":
    date = request["date"]
    if day_number(date) is None:
        raise InputError("solver.date", date=date)
    rows, cols, mines = LEVELS["intermediate"]
    grid, rng = Grid(rows, cols), Rng("daily:" + date)
    while True:
        board = random_board(grid, mines, DAILY_START, rng)
        yield
        if (yield from needs_no_guess(board, DAILY_START)):
            return {"layout": board.layout(), "start": DAILY_START}


def needs_no_guess(board: Board, start: int) -> "Task[bool]":
    """Whether logic clears this board, however hard the logic."""
    return player_of(board, start).advance(DEEP)
