"""A position that was read from a picture: what may be said of it, and what must be asked first."""

from ...engine.errors import InputError
from ...engine.game import COVERED, FLAG, PLAYING, Game
from ...engine.grid import MAX_SIDE, Grid
from ..game.setup import typed_size
from .positions import clashing_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...picture.reading import Reading
    from ...solver.count.certain import Certain
    from ..runtime.i18n import Sentence
    from ..runtime.solver_client import Solver

_CELLS_TO_A_MINE = 6


class Outcome:
    """A cell to ask about, or else numbers that clash, or else what is proved."""

    def __init__(self) -> None:
        self.question: int | None = None
        self.clash: list[int] = []
        self.safe: list[int] = []
        self.mined: list[int] = []


class Pictured:
    def __init__(self, reading: "Reading") -> None:
        self.grid = Grid(reading.frame["rows"], reading.frame["cols"])
        self._cells = bytearray(["012345678?F".index(cell) for cell in reading.cells])
        self.doubts = set(reading.doubts)
        self._checked: set[int] = set()  # by the player
        self._is_framed_by_hand = reading.is_by_hand
        self.mines = reading.mines
        self.is_total_assumed = self.mines is not None
        self.total_fault: InputError | None = None

    @property
    def is_settled(self) -> bool:
        """Only then are chances true, as they hang on every number and on the total."""
        return self.mines is not None and not self.doubts

    def game(self) -> Game:
        """A game must have a total, so one that is not known has a stand-in."""
        game = Game(self.grid, self.mines or self.grid.size // _CELLS_TO_A_MINE or 1)
        game.cells, game.status = self._cells[:], PLAYING
        game.flags = len(game.flagged())
        return game

    def set_cell(self, cell: int, state: int) -> None:
        self._cells[cell] = state
        self.doubts.discard(cell)
        self._checked.add(cell)

    def type_total(self, text: str) -> None:
        try:
            self._set_total(typed_size("mines", text, 1, self.grid.size - 1))
        except InputError as error:
            self._set_total(None)
            self.total_fault = error

    def take_edit(self, game: Game) -> bool:
        """False if it has another size, and so is no longer the picture's position."""
        if (game.grid.rows, game.grid.cols) != (self.grid.rows, self.grid.cols):
            return False
        if game.mine_count != self.game().mine_count:
            self._set_total(game.mine_count)
        for cell, state in enumerate(game.cells):
            if state != self._cells[cell]:
                self.set_cell(cell, state)
        return True

    def nearest_doubt(self, cells: list[int]) -> int:
        cols = self.grid.cols

        def apart(doubt: int) -> int:
            steps = [
                max(abs(doubt // cols - cell // cols), abs(doubt % cols - cell % cols))
                for cell in cells[:50]
            ]
            return min(steps or [0])

        return min(sorted(self.doubts), key=apart)

    async def assess(self, solver: "Solver") -> Outcome:
        """A doubtful cell does not matter if the same is proved with that cell covered."""
        outcome = Outcome()
        try:
            found = await self._certain(solver)
        except InputError as error:
            numbers = clashing_numbers(error)
            if not numbers:
                raise
            self.doubts |= set(numbers) - self._checked
            if self.doubts:
                outcome.question = self.nearest_doubt(numbers)
            else:
                outcome.clash = numbers
            return outcome
        if not self._is_whole:
            found = await self._proved(solver, set())
        outcome.safe, outcome.mined = self._undoubted(found)
        if self.doubts:
            safe, mined = self._undoubted(await self._proved(solver, self.doubts))
            at_stake = sorted(set(safe + mined) ^ set(outcome.safe + outcome.mined))
            if at_stake or not safe:
                outcome = Outcome()
                outcome.question = self.nearest_doubt(at_stake)
        return outcome

    def wrong_flags(self, outcome: Outcome) -> list[int]:
        return [cell for cell in outcome.safe if self._cells[cell] == FLAG]

    def has_proofs(self, outcome: Outcome) -> bool:
        return self.mines is not None and outcome.question is None and not outcome.clash

    def summary(self, outcome: Outcome) -> "list[Sentence]":
        if not outcome.safe:
            return [["picture.none_safe" if self.mines else "picture.none_yet", {}]]
        said: list[Sentence] = [["picture.safe", {"n": len(outcome.safe)}]]
        if wrong := self.wrong_flags(outcome):
            said.append(["picture.wrong_flags", {"n": len(wrong)}])
        if self.has_proofs(outcome):
            said.append(["picture.why", {}])
        return said

    def note_on_total(self) -> "list[Sentence]":
        if self.total_fault:
            return [[self.total_fault.key, self.total_fault.details]]
        if self.mines is None:
            return [["picture.ask_total", {"rows": self.grid.rows, "cols": self.grid.cols}]]
        return [["picture.assumed", {}]] if self.is_total_assumed else []

    @property
    def _is_whole(self) -> bool:
        """A usual size vouches for the edges, and so does a player who gives a frame or a total."""
        return self._is_framed_by_hand or self.mines is not None

    async def _proved(self, solver: "Solver", hidden: set[int]) -> "Certain":
        """If the board may go on, only what holds with covered cells all round it."""
        view = self._view(hidden)
        if self._is_whole:
            return await solver.certain(view, self.mines)
        rows, cols = self.grid.rows, self.grid.cols
        if max(rows, cols) + 2 > MAX_SIDE:
            return {"safe": [], "mined": []}
        beyond = ["?" * (cols + 2)]
        found = await solver.certain(beyond + ["?" + row + "?" for row in view] + beyond, None)

        def within(cells: list[int]) -> list[int]:
            places = [divmod(cell, cols + 2) for cell in cells]
            return [(y - 1) * cols + x - 1 for y, x in places if 0 < y <= rows and 0 < x <= cols]

        found["safe"], found["mined"] = within(found["safe"]), within(found["mined"])
        return found

    async def _certain(self, solver: "Solver") -> "Certain":
        try:
            return await solver.certain(self._view(set()), self.mines)
        except InputError as error:
            if error.key != "solver.mine_count":
                raise
            self._set_total(None)
            self.total_fault = error
        return await solver.certain(self._view(set()), None)

    def _set_total(self, mines: int | None) -> None:
        self.mines, self.is_total_assumed, self.total_fault = mines, False, None

    def _undoubted(self, found: "Certain") -> tuple[list[int], list[int]]:
        return sorted(set(found["safe"]) - self.doubts), sorted(set(found["mined"]) - self.doubts)

    def _view(self, hidden: set[int]) -> list[str]:
        game = self.game()
        for cell in hidden:
            game.cells[cell] = COVERED
        return game.view()
