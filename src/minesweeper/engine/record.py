"""The one description of a game, behind resume, replays, review, links and figures."""

from .board import Board, board_from_layout
from .errors import InputError
from .game import Game
from .moves import LAST_KIND, OPEN, OUTSIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .moves import Move
    from .triples import Triples

MAX_MS = 1_000_000_000  # eleven days, and still a small integer on MicroPython

RULES = ("fair", "strict")  # for guesses
_GRADES = ("any", "single", "pair", "deep", "evil")  # of a no-guess board
EASY_STEPS = "easy-steps"  # were taken by the game
HELPED = "helped"  # by a hint, the chances, easy steps or a take-back
AIDS = (EASY_STEPS, HELPED)  # they tell of one game, and not of its board
# Links hold these by their place, so only ever add at the end.
TERMS = RULES + _GRADES + AIDS


class Record:
    """Move times are on the game clock: 0 up to and including the first opening.

    `start` is the cell that the game marked as a safe start, if it marked one.
    `terms` are those of `TERMS` that it was played under: a rule, a no-guess grade, and aids.
    `replaying.py` does the same work in slices, for a record that may be long.
    """

    def __init__(
        self,
        board: Board,
        moves: "list[Move] | Triples",
        start: int | None = None,
        terms: list[str] | None = None,
    ) -> None:
        self.board = board
        self.moves = moves
        self.start = start
        self.terms = terms or []

    @property
    def rule(self) -> str:
        return "".join([term for term in RULES if term in self.terms][:1])

    @property
    def helped(self) -> bool:
        return any(aid in self.terms for aid in AIDS)

    @property
    def ms(self) -> int:
        return self.moves[-1][0] if self.moves else 0

    def replay(self, count: int | None = None) -> Game:
        """The game after its first `count` moves, or after all of them."""
        game = Game(self.board.grid, len(self.board.mines), self.board)
        for move in self.moves[:count]:
            game.apply(move)
        return game

    def first_cell(self) -> int | None:
        """The cell that started the clock."""
        game = self.replay(0)
        for move in self.moves:
            if game.targets(move[1], move[2]):
                return move[2]
            game.play(move[1], move[2])
        return None

    def safe_start(self) -> int | None:
        """The first cell, unless the game was lost on it."""
        cell = self.first_cell()
        return None if cell is None or self.board.is_mine[cell] else cell

    def known_start(self) -> int | None:
        """Where to begin this board again. A no-guess board is that only from its marked start."""
        return self.safe_start() if self.start is None else self.start

    def to_data(self) -> "dict[str, Any]":
        data: dict[str, Any] = {"layout": "/".join(self.board.layout()), "moves": self.moves[:]}
        if self.start is not None:
            data["start"] = self.start
        if self.terms:
            data["terms"] = self.terms
        return data


def record_from_data(data: "Any") -> Record:
    """Read what `Record.to_data` gave, after a trip through JSON."""
    record = without_moves(data)
    record.moves = moves_from_data(data.get("moves"), record.board.grid.size)
    return record


def without_moves(data: "Any") -> Record:
    """The board, start and terms of a record's data."""
    if not isinstance(data, dict) or not isinstance(data.get("layout"), str):
        raise InputError("error.record")
    board = board_from_layout(data["layout"].split("/"))
    return Record(board, [], start_from_data(data.get("start"), board), terms_in(data))


def terms_in(data: "Any") -> list[str]:
    terms = data.get("terms")
    return [term for term in TERMS if isinstance(terms, list) and term in terms]


def start_from_data(start: "Any", board: Board) -> int | None:
    """A review takes a marked start as proved safe, so one on a mine is refused."""
    if start is None or (
        type(start) is int and 0 <= start < board.grid.size and not board.is_mine[start]
    ):
        return start
    raise InputError("error.record")


def moves_from_data(data: "Any", size: int) -> "list[Move]":
    if not isinstance(data, list):
        raise InputError("error.record")
    moves = []
    latest = 0
    for move in data:
        if not isinstance(move, (list, tuple)) or len(move) != 3:
            raise InputError("error.record")
        ms, kind, cell = move
        if not (type(ms) is type(kind) is type(cell) is int):
            raise InputError("error.record")
        if not (latest <= ms <= MAX_MS and OPEN <= kind <= LAST_KIND and OUTSIDE <= cell < size):
            raise InputError("error.record")
        latest = ms
        moves.append((ms, kind, cell))
    return moves


def checked_pages(data: "Any", size: int, per_page: int) -> "Iterator[list[Move]]":
    """Each is checked with the move before it, so that time is seen to go forward throughout."""
    for first in range(0, len(data), per_page):
        before = min(first, 1)
        yield moves_from_data(data[first - before : first + per_page], size)[before:]
