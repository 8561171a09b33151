"""A game being played: its clock, and whether it is ranked."""

import json

from ...engine.board import board_from_layout, random_board
from ...engine.game import PLAYING, WON, Game
from ...engine.grid import Grid
from ...engine.moves import OPEN, SET_FLAG
from ...engine.record import HELPED, Record
from ...engine.rng import Rng
from .clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.board import Board
    from ...engine.moves import Move
    from ...engine.slices import Progress
    from ..runtime.ports import Now
    from .setup import Setup

    AskedMove = tuple[str, int, bool]  # an intent, its cell, and whether flag mode was on

PAUSED = "paused"
PAGE = 250  # moves, which take a few milliseconds to check, to make or to write


class Session:
    def __init__(
        self, setup: "Setup", now: "Now", entropy: "Callable[[], str]", board: "Board | None" = None
    ) -> None:
        if board is None and setup.layout:
            board = board_from_layout(setup.layout.split("/"))
        self.setup = setup
        self.id = entropy()
        self.seed = entropy() if setup.seed is None else setup.seed
        self.game = Game(Grid(setup.rows, setup.cols), setup.mines, board)
        self.clock = Clock(now)
        self.ranked = setup.rankable and board is None
        # A game counts once, though it can go on after a take-back.
        self.counted = not setup.mode.counted
        self.inherited = 0  # moves from the game that was taken back, or the replay played on from
        self.waiting: list[AskedMove] = []  # for the solver, in turn
        self.begun = ""  # the date on which a first attempt at a daily board began
        self.safe_start = setup.start  # a first cell that is known to be safe
        self.bare_start = False  # the first click protects only its own cell
        self.terms = [term for term in (setup.guesses, setup.noguess) if term]  # as in a record
        self.pencil: list[list[int]] = [[], []]  # the cells supposed mines, and those supposed safe
        self.flag_mode = False
        self.borrowed = False  # shown, paused, while another tab may still be playing it
        self._cells_before = bytearray(self.game.cells)
        self._drawn: tuple[int, bool, Board] | None = None  # for a first cell, bare or not
        self._layout = ""
        self._pages: list[str] = []  # the JSON of each full page of moves

    @property
    def layout(self) -> str:
        """Rows joined by "/", or nothing until the mines are laid."""
        if not self._layout and self.game.board:
            self._layout = "/".join(self.game.board.layout())
        return self._layout

    @property
    def paused(self) -> bool:
        return self.game.status == PLAYING and not self.clock.running

    @property
    def status(self) -> str:
        return PAUSED if self.paused else self.game.status

    @property
    def won(self) -> bool:
        return self.game.status == WON

    @property
    def helped(self) -> bool:
        return HELPED in self.terms

    def add_term(self, term: str) -> None:
        if term not in self.terms:
            self.terms.append(term)

    @property
    def used_flags(self) -> bool:
        return any(move[1] == SET_FLAG for move in self.game.moves)

    def needs_solver(self, kind: int, cell: int) -> bool:
        """Whether this move must wait for a no-guess or daily board to be found."""
        return self._lays_mines(kind, cell) and self.setup.mode.searched

    def draw_ahead(self, cell: int, bare: bool) -> None:
        """While a press is held, so that its release has only to open the cell."""
        if self._lays_mines(OPEN, cell) and not self.setup.mode.searched:
            self._board_for(cell, bare)

    def play(self, kind: int, cell: int) -> list[int]:
        """Make a move now; return the cells that changed."""
        game = self.game
        if self._lays_mines(kind, cell):
            assert not self.needs_solver(kind, cell)
            game.board = self._board_for(cell, self.bare_start)
        ms = self.clock.ms
        self._cells_before[:] = game.cells
        changed = game.apply((ms, kind, cell))
        if game.over:
            self.clock.stop(ms)
        elif game.status == PLAYING:
            self.clock.start()
        return changed

    def move_mines(self, board: "Board") -> None:
        """The new board must fit all that is open."""
        self.game.board, self._layout = board, ""

    def retract(self, kind: int) -> None:
        """Forget a click that did nothing, now that it has proved to be the start of a chord."""
        if self.game.moves and self.game.moves[-1][1] == kind:
            self.game.moves.pop()
            del self._pages[len(self.game.moves) // PAGE :]

    def restoring(self, moves: "list[Move]", ms: int) -> "Progress[None]":
        """Bring a fresh session to a later position, paused."""
        for made, move in enumerate(moves, 1):
            self.game.apply(move)
            if made % PAGE == 0:
                self._write_pages()
                yield made / len(moves)
        self.clock.stop(ms)

    def moves_text(self) -> str:
        """As JSON. Every click is saved, so the earlier moves are not written again."""
        self._write_pages()
        rest = self.game.moves[len(self._pages) * PAGE :]
        return "[" + ", ".join(self._pages + ([json.dumps(rest)[1:-1]] if rest else [])) + "]"

    def _write_pages(self) -> None:
        moves = self.game.moves
        for end in range((len(self._pages) + 1) * PAGE, len(moves) + 1, PAGE):
            self._pages.append(json.dumps(moves[end - PAGE : end])[1:-1])

    def daily_result(self) -> list[int]:
        """Its time unless it was helped, and how many fifths of the board were cleared."""
        game = self.game
        return [
            0 if self.helped else self.clock.ms,
            5 * game.safe_opened // (game.safe_opened + game.safe_left),
        ]

    def hinted_start(self) -> int | None:
        """A cell to open first, while none is open."""
        grid = self.game.grid
        if self.game.board is None and self.safe_start is None:
            # Four cells in from a corner wins most often.
            return min(3, grid.rows // 2) * grid.cols + min(3, grid.cols // 2)
        return self.safe_start

    def before_last_move(self) -> Game:
        """What the player saw then, without the cost of replaying the game."""
        earlier = Game(self.game.grid, self.game.mine_count)
        earlier.cells = self._cells_before
        return earlier

    def record(self) -> Record:
        assert self.game.board is not None
        return Record(self.game.board, self.game.moves, self.safe_start, self.terms)

    def _board_for(self, cell: int, bare: bool) -> "Board":
        if self._drawn is None or self._drawn[:2] != (cell, bare):
            grid, mines = self.game.grid, self.game.mine_count
            self._drawn = cell, bare, random_board(grid, mines, cell, Rng(self.seed), bare)
        return self._drawn[2]

    def _lays_mines(self, kind: int, cell: int) -> bool:
        return self.game.board is None and kind == OPEN and self.game.can_open(cell)
