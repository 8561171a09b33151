"""The cells in the DOM. Only what changed is written."""

from ..engine.game import COVERED, EXPLODED, Game
from ..engine.grid import Grid
from .dom import Timer, attribute, focus, one, write_coded, write_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..app.i18n import Words
    from .dom import Element, Event

STATES = tuple("012345678") + (
    "covered",
    "flag",
    "question",
    "exploded",
    "mine",
    "flag-right",
    "flag-wrong",
)
_GLYPHS = ("",) + tuple("12345678") + ("", "", "?", "", "", "", "")
_BATCH = 500  # more cells than this change without animation, and are named after the paint
_WAVES = ["--wave:%d" % distance for distance in range(200)]
_NUDGE_MS = 350


class Field:
    def __init__(self, words: "Words") -> None:
        self.node = one("#field")
        self.game = Game(Grid(1, 2), 1)
        self.cursor = self._tab_stop = 0
        self._words = words
        self._cells: Element = None
        self._marked: dict[str, list[int]] = {}
        self._notes: dict[str, dict[int, str]] = {}
        self._state_names: list[str] = []
        self._places: tuple[list[str], list[str]] = ([], [])
        self._unnamed: list[int] = []
        self._naming = Timer(self._name_some)
        self._nudging = Timer(lambda: self.mark("data-nudge", []))

    def build(self, game: Game) -> None:
        self.game = game
        rows, cols = game.grid.rows, game.grid.cols
        self._marked, self._notes, self._unnamed = {}, {}, []
        self._learn_words()
        row_names, col_names = self._places
        # Numbers and our own words only. One template fills a whole row in one call.
        cell = '<div role="gridcell" data-cell="%%d" data-state="covered" aria-label="\1%s"></div>'
        template = '<div class="row" role="row">%s</div>' % "".join(
            [cell % name for name in col_names]
        )
        covered = self._state_names[COVERED]
        self.node.innerHTML = "".join(
            [
                (template % tuple(range(row * cols, row * cols + cols))).replace(
                    "\1", covered + row_names[row]
                )
                for row in range(rows)
            ]
        )
        self.node.setAttribute("data-rows", str(rows))
        self.node.setAttribute("data-cols", str(cols))
        self.node.toggleAttribute("data-large", game.grid.size > 2 * _BATCH)
        self._cells = self.node.querySelectorAll("[data-cell]")
        self.cursor = self._tab_stop = 0
        if game.cells != bytearray(bytes([COVERED]) * game.grid.size):
            self.paint([cell for cell, state in enumerate(game.cells) if state != COVERED])

    def paint(self, changed: list[int], origin: int | None = None) -> None:
        """With an `origin`, the change ripples out from it."""
        cells = self.game.cells
        if len(changed) > _BATCH:
            write_coded(self._cells, cells, {"data-state": STATES, "text": _GLYPHS})
            self._name_later(changed)
            return
        states = [cells[cell] for cell in changed]
        ripples = origin is not None and (len(changed) > 1 or EXPLODED in states)
        attributes = {
            "data-state": [STATES[state] for state in states],
            "text": [_GLYPHS[state] for state in states],
            "aria-label": self.names(changed),
            "style": self._waves(changed, origin or 0) if ripples else None,
        }
        write_each(self._cells, changed, attributes)

    def mark(self, name: str, cells: list[int], values: str | list[str] = "") -> None:
        """Put an attribute on these cells and on no others."""
        write_each(self._cells, self._marked.pop(name, []), {name: None})
        if cells:
            self._marked[name] = cells
            write_each(self._cells, cells, {name: values})

    def annotate(self, topic: str, notes: dict[int, str]) -> None:
        """Add words to cells' names, in place of those given earlier on this topic."""
        cells = list(self._notes.pop(topic, {})) + list(notes)
        if notes:
            self._notes[topic] = notes
        self._name_later(cells)
        self._name_some()

    def nudge(self, cells: list[int]) -> None:
        self.mark("data-nudge", cells)
        self._nudging.start(_NUDGE_MS)

    def point_at(self, cell: int) -> None:
        """Move the cursor for a click. The tab stop follows at the next key: moving it is slow."""
        self.cursor = cell

    def place_cursor(self, cell: int, focused: bool = False) -> None:
        """Make this cell the field's one tab stop."""
        previous, self.cursor, self._tab_stop = self._tab_stop, cell, cell
        write_each(self._cells, [cell], {"tabindex": "0"})
        if focused:
            focus(self.element(cell))
        if previous != cell:
            write_each(self._cells, [previous], {"tabindex": None})

    def element(self, cell: int) -> "Element":
        return self._cells.item(cell)

    def cell_at(self, event: "Event") -> int | None:
        index = attribute(event.target, "data-cell")
        # A touch can outlive the board it began on.
        return int(index) if index and event.target.isConnected else None

    def state_name(self, cell: int) -> str:
        return self._state_names[self.game.cells[cell]]

    def names(self, cells: list[int]) -> list[str]:
        states, cols, state_names = self.game.cells, self.game.grid.cols, self._state_names
        row_names, col_names = self._places
        names = [
            state_names[states[cell]] + row_names[cell // cols] + col_names[cell % cols]
            for cell in cells
        ]
        for notes in self._notes.values():
            names = [name + notes.get(cell, "") for name, cell in zip(names, cells)]
        return names

    def rename_all(self) -> None:
        if self._cells is not None:
            self._learn_words()
            self._name_later(range(self.game.grid.size))
            self._name_some()

    def _learn_words(self) -> None:
        table, grid = self._words.table, self.game.grid
        self._state_names = [table.get("cell." + state, state) for state in STATES]
        self._places = (
            [table["cell.row"].format(n=row + 1) for row in range(grid.rows)],
            [table["cell.col"].format(n=col + 1) for col in range(grid.cols)],
        )

    def _waves(self, cells: list[int], origin: int) -> list[str]:
        cols, waves = self.game.grid.cols, _WAVES
        row, col = origin // cols, origin % cols
        return [waves[abs(cell // cols - row) + abs(cell % cols - col)] for cell in cells]

    def _name_later(self, cells: "Iterable[int]") -> None:
        self._unnamed.extend(cells)
        self._naming.start(40)

    def _name_some(self) -> None:
        cells = self._unnamed[-_BATCH:]
        del self._unnamed[-_BATCH:]
        write_each(self._cells, cells, {"aria-label": self.names(cells)})
        if self._unnamed:
            self._naming.start(0)
