"""The cells in the DOM. Only what changed is written."""

from ...app.display.cell_labels import STATES, CellLabels
from ...engine.game import COVERED, EXPLODED, FLAG, QUESTION, Game
from ...engine.grid import Grid
from ..shell.dom import Timer, closest, focus, host, one, write_coded, write_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from ...app.runtime.i18n import Sentence, Words
    from ..shell.dom import Element, Event
    from .ripple import Ripple

_GLYPHS = ("",) + tuple("12345678") + ("", "", "?", "", "", "", "")
_BATCH = 500  # more cells than this change without animation, and are named after the paint
LARGE = 1000  # cells
_CELLS_PER_FRAME = 200
WAVE = "data-wave"
_NUDGE_MS = 240


class Field:
    def __init__(self, words: "Words") -> None:
        self.node = one("#field")
        self.game = Game(Grid(1, 2), 1)
        self.cursor = self._tab_stop = 0
        self._words = words
        self._cells: Element = None
        # Rows that were made ahead and their cells' names, by the field's shape.
        self.spare: dict[tuple[int, int], tuple[Element, CellLabels]] = {}
        # The field's shape and a copy of it untouched: a restart resets only what differs.
        self._blank: tuple[tuple[int, int], Element] | None = None
        self._shown = bytearray(self.game.cells)  # the states that the DOM has
        self._next_row = 0
        self._catching_up = Timer(self._catch_up)
        self._marked: dict[str, list[int]] = {}
        self._names = CellLabels(words, self.game.grid)
        self._unnamed: list[int] = []
        self._naming = Timer(self._name_some)
        self.ripple: Ripple | None = None  # it loads later
        self._nudging = Timer(lambda: self._mark_nudge([], []))

    def build(self, game: Game) -> None:
        grid, self.game = game.grid, game
        self._marked, self._unnamed = {}, []
        if self.ripple:
            self.ripple.stop()
        if self._blank and self._blank[0] == (grid.rows, grid.cols):
            self._names.forget_notes()
            host.restoreCells(self.node, self._blank[1])
        else:
            self._make_cells(grid)
        self.node.setAttribute("data-mines", str(game.mine_count))
        self._cells = self.node.querySelectorAll("[data-cell]")
        self.cursor = self._tab_stop = self._next_row = 0
        self._shown = bytearray(bytes([COVERED]) * grid.size)
        self._catch_up()

    def _make_cells(self, grid: Grid) -> None:
        shape, node = (grid.rows, grid.cols), self.node
        if shape in self.spare:
            rows, self._names = self.spare.pop(shape)
            node.replaceChildren(rows)
        else:
            self._names = CellLabels(self._words, grid)
            node.innerHTML = "".join(self.rows_of(grid, self._names))
        node.setAttribute("data-rows", str(grid.rows))
        node.setAttribute("data-cols", str(grid.cols))
        node.toggleAttribute("data-large", grid.size > LARGE)
        self._blank = None if grid.size > LARGE else (shape, node.cloneNode(True))

    def rows_of(self, grid: Grid, names: CellLabels) -> "Iterator[str]":
        """Numbers and our own words only. One template fills a whole row in one call."""
        cell = '<div role="gridcell" data-cell="%%d" data-state="covered" aria-label="\1%s"></div>'
        template = '<div class="row" role="row">%s</div>' % "".join(
            [cell % name for name in names.cols]
        )
        for row in range(grid.rows):
            cells = tuple(range(row * grid.cols, (row + 1) * grid.cols))
            yield (template % cells).replace("\1", names.states[COVERED] + names.rows[row])

    def paint(self, changed: list[int], origin: int | None = None) -> None:
        """A move's change ripples out from its `origin`, and is in the DOM at once."""
        if len(changed) <= _BATCH:
            self._write(changed, origin)
        elif origin is None:
            self._catch_up()
        else:
            self._shown[:] = self.game.cells
            write_coded(self._cells, self._shown, {"data-state": STATES, "text": _GLYPHS})
            self._name_later(changed)

    def _catch_up(self) -> None:
        """A large field gets a few rows in each frame: drawing all at once holds up the page."""
        grid, cells, shown = self.game.grid, self.game.cells, self._shown
        changed: list[int] = []
        for _ in range(grid.rows):
            first = self._next_row % grid.rows * grid.cols
            end, self._next_row = first + grid.cols, self._next_row + 1
            if cells[first:end] != shown[first:end]:
                changed += [cell for cell in range(first, end) if cells[cell] != shown[cell]]
            if grid.size > LARGE and len(changed) >= _CELLS_PER_FRAME:
                self._catching_up.next_frame()
                break
        self._write(changed, None)

    def _write(self, changed: list[int], origin: int | None) -> None:
        cells, shown = self.game.cells, self._shown
        for cell in changed:
            shown[cell] = cells[cell]
        states = [cells[cell] for cell in changed]
        is_move, is_loss = origin is not None, EXPLODED in states
        ripple = self.ripple if is_move and (len(changed) > 1 or is_loss) else None
        attributes: dict[str, object] = {
            "data-state": [STATES[state] for state in states],
            "text": [_GLYPHS[state] for state in states],
            WAVE: "due" if ripple else "drop" if is_move and FLAG in states else None,
        }
        if is_move and is_loss:  # every mine changes, and the click must not wait for their names
            self._name_later(changed)
        else:
            attributes["aria-label"] = self._names.in_parts(self.game, changed)
        write_each(self._cells, changed, attributes)
        if ripple:
            centre = changed[states.index(EXPLODED)] if is_loss else origin or 0
            ripple.begin(changed, centre, self.game.grid.cols, is_loss)

    def mark(self, name: str, cells: list[int], values: str | list[str] = "") -> None:
        """Put an attribute on these cells and on no others."""
        write_each(self._cells, self._marked.pop(name, []), {name: None})
        if cells:
            self._marked[name] = cells
            write_each(self._cells, cells, {name: values})

    def write(self, cells: list[int], attributes: "dict[str, Any]") -> None:
        write_each(self._cells, cells, attributes)

    def write_covered(self, attributes: dict[str, str | None]) -> None:
        """Give every covered cell these attributes, and no other cell."""
        by_state = {
            name: [value if COVERED <= state <= QUESTION else None for state in range(len(STATES))]
            for name, value in attributes.items()
        }
        write_coded(self._cells, self.game.cells, by_state)

    def annotate(
        self, topic: str, groups: "list[tuple[Sentence, list[int]]]", rest: "Sentence | None" = None
    ) -> None:
        """Add words to cells' names, in place of those given earlier on this topic."""
        self._name_later(self._names.note(topic, groups, rest))
        self._name_some()

    def nudge(self, cells: list[int]) -> None:
        """The number at the cursor cannot open these cells."""
        self._mark_nudge([self.cursor], cells)
        self._nudging.start(_NUDGE_MS)

    def _mark_nudge(self, number: list[int], around: list[int]) -> None:
        self.mark("data-shake", number)
        self.mark("data-nudge", around)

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
        # A translator wraps a cell's text, and a touch can outlive the board it began on.
        cell = closest(event, "#field [data-cell]")
        return int(cell.getAttribute("data-cell")) if cell else None

    def state_name(self, cell: int) -> str:
        return self._names.states[self.game.cells[cell]]

    def name_of(self, cell: int) -> str:
        return self._names.of(self.game, cell)

    def rename_all(self) -> None:
        if self._cells is not None and self._names.language != self._words.language:
            self._blank = None
            self._names.learn_words()
            self._name_later(range(self.game.grid.size))
            self._name_some()

    def _name_later(self, cells: "Iterable[int]") -> None:
        self._unnamed.extend(cells)
        if len(self._unnamed) > self.game.grid.size:
            self._unnamed = list(range(self.game.grid.size))
        self._naming.start(40)

    def _name_some(self) -> None:
        cells = self._unnamed[-_BATCH:]
        del self._unnamed[-_BATCH:]
        write_each(self._cells, cells, {"aria-label": self._names.in_parts(self.game, cells)})
        if self._unnamed:
            self._naming.start(0)
