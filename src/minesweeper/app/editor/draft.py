"""A position being edited, with the steps to undo."""

from ...engine.game import COVERED, FLAG, FLAG_RIGHT, FLAG_WRONG, PLAYING, Game
from ...engine.grid import MAX_SIDE, Grid
from ..game.setup import typed_size
from .positions import as_text, query_of

_UNDO_KEPT = 200


class Draft:
    """Cells lie on a sheet of the largest size, so shrinking the grid and back loses none."""

    def __init__(self, game: Game) -> None:
        """Only what the player could see is taken, so a lost game gives no mine away."""
        self.rows, self.cols, self.mines = game.grid.rows, game.grid.cols, game.mine_count
        shown = bytes(game.cells)
        for state in range(FLAG + 1, FLAG_WRONG + 1):
            seen = FLAG if state in (FLAG_RIGHT, FLAG_WRONG) else COVERED
            shown = shown.replace(bytes([state]), bytes([seen]))
        self._sheet = _blank()
        for row in range(self.rows):
            at = row * MAX_SIDE
            self._sheet[at : at + self.cols] = shown[row * self.cols : (row + 1) * self.cols]
        self._earlier: list[tuple[int, int, int, bytearray]] = []
        self._typing = ""  # the field last typed in: its keystrokes are one step to undo

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def game(self) -> Game:
        game = Game(Grid(self.rows, self.cols), self.mines)
        starts = range(0, self.rows * MAX_SIDE, MAX_SIDE)
        cells = b"".join([bytes(self._sheet[at : at + self.cols]) for at in starts])
        game.cells, game.status, game.flags = bytearray(cells), PLAYING, cells.count(bytes([FLAG]))
        return game

    def set_cell(self, cell: int, state: int) -> None:
        at = cell // self.cols * MAX_SIDE + cell % self.cols
        if self._sheet[at] != state:
            self._remember()
            self._sheet[at] = state

    def type_in(self, field: str, text: str) -> None:
        """`rows`, `cols` or `mines`. Raises InputError, and changes nothing, if out of range."""
        if field == "mines":
            value = typed_size(field, text, 1, self.rows * self.cols - 1)
        else:
            other = self.cols if field == "rows" else self.rows
            value = typed_size(field, text, 2 if other == 1 else 1, MAX_SIDE)
        if value != getattr(self, field):
            if field != self._typing:
                self._remember(field)
            setattr(self, field, value)

    def clear(self) -> None:
        if self._sheet != _blank():
            self._remember()
            self._sheet = _blank()

    def undo(self) -> None:
        if self._earlier:
            self.rows, self.cols, self.mines, self._sheet = self._earlier.pop()
            self._typing = ""

    def query(self, as_puzzle: bool) -> str:
        """Covered cells are `H`: in a link, `?` would be taken for punctuation."""
        game = self.game()
        text = as_text(game.view(), game.flagged()).replace("?", "H")
        return query_of(text, self.mines, as_puzzle)

    def _remember(self, typing: str = "") -> None:
        self._typing = typing
        self._earlier = self._earlier[1 - _UNDO_KEPT :]
        self._earlier.append((self.rows, self.cols, self.mines, self._sheet[:]))


def _blank() -> bytearray:
    return bytearray(bytes([COVERED]) * (MAX_SIDE * MAX_SIDE))
