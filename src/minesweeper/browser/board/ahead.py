"""Makes a large field's rows ahead of its scene, and has them drawn a few in each frame."""

from ...app.display.cell_labels import CellLabels
from ..shell.dom import Timer, document, write_each
from ..shell.tasks import in_slices, rest
from .field import LARGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.grid import Grid
    from ...engine.slices import Task
    from ..shell.text import Text
    from .stage import Stage

_CELLS_PER_FRAME = 300


class Ahead:
    def __init__(self, stage: "Stage", text: "Text") -> None:
        self._field = stage.field
        self._words = text.words
        self._unveiling = Timer(self._unveil)
        stage.lifetime.ended.connect(self._on_new_scene)
        text.changed.connect(self._field.spare.clear)

    async def prepare(self, grid: "Grid") -> None:
        if grid.size > LARGE:
            await in_slices(self._making(grid))
        await rest()  # mounting takes a task of its own

    def _on_new_scene(self) -> None:
        if self._field.spare:
            self._unveiling.next_frame()

    def _making(self, grid: "Grid") -> "Task[None]":
        rows, holder = document.createDocumentFragment(), document.createElement("div")
        names = CellLabels(self._words, grid)
        for html in self._field.rows_of(grid, names):
            holder.innerHTML = html
            holder.firstChild.setAttribute("data-veiled", "")
            rows.append(holder.firstChild)
            yield
        self._field.spare[grid.rows, grid.cols] = rows, names

    def _unveil(self) -> None:
        self._field.spare.clear()  # if the new scene has not taken them, none will
        veiled = self._field.node.querySelectorAll(":scope > [data-veiled]")
        count = min(veiled.length, _CELLS_PER_FRAME // self._field.game.grid.cols)
        if count:
            write_each(veiled, list(range(count)), {"data-veiled": None})
            self._unveiling.next_frame()
