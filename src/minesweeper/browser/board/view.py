"""How large the field is, and which part of it is in view."""

import js

from ...app.display.fit import LARGEST, PENCIL_BAR, ROOMY, SMALLEST, Fit, fit, has_rails, is_compact
from ...app.runtime.signal import Signal
from ..shell.dom import attribute, listen, one, root

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.game.settings import Settings
    from .field import Field
    from .panel import Panel
    from .scene import Scene


class View:
    def __init__(self, field: "Field", panel: "Panel", settings: "Settings") -> None:
        self._field = field
        self._panel = panel
        self._settings = settings
        self._stage, self.node = one("#stage"), one("#viewport")
        self.layout = Fit(0, False)
        self._scene: Scene | None = None
        self.is_touch = False
        self._shape = (0, 0)
        self._zoom = 0
        self._size: tuple[int, int] | None = None
        self._middle: int | None = None  # the cell in the middle, since the player last scrolled
        self.spoken_of: list[int] = []
        self.revealing: Signal[[]] = Signal()
        self.refitted: Signal[[]] = Signal()
        listen(js.window, "resize", self._on_resize)
        listen(self.node, "scroll", self._on_scroll, passive=True)
        panel.grown.connect(lambda: self.reveal(self.spoken_of))

    def begin(self, scene: "Scene | None") -> None:
        """For the field's new game, or with None for none."""
        grid = self._field.game.grid
        if self._shape != (grid.rows, grid.cols):
            self._zoom = 0
        self._shape, self._scene, self._middle = (grid.rows, grid.cols), scene, None
        self._refit()

    def zoom(self, scale: float) -> None:
        self._zoom = max(SMALLEST, min(LARGEST, round(self.layout.cell * scale)))
        self._refit()

    def follow_options(self) -> None:
        self._zoom = 0
        self._refit()

    def reveal(self, cells: list[int]) -> None:
        """The words speak of these cells, the most important last. `Spotlight` shows them."""
        if cells or self.spoken_of:
            self.spoken_of = cells
            self.revealing.emit()

    def clear_area(self, lowest: float = 1e6) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the part of the view that no sheet lies over.

        A sheet at the side is no bar to what lies above it, which reaches down to `lowest`.
        """
        view, layout = self.node, self.layout
        frame = view.getBoundingClientRect()
        right, bottom = frame.left + view.clientWidth, frame.top + view.clientHeight
        if layout.sheet and self._panel.parts and not layout.above:
            sheet = self._panel.node.getBoundingClientRect()
            if layout.beside and lowest > sheet.top:
                right = sheet.left
            else:
                bottom = sheet.top
        return frame.left, frame.top, right, bottom

    def scroll_to(self, cell: int, centred: bool = False, last: int = 0) -> None:
        """To a cell, or all from it to `last`. `scrollIntoView` would scroll a host page too."""
        start, end = [self._field.element(c).getBoundingClientRect() for c in (cell, last or cell)]
        left, top, right, bottom = self.clear_area(1e6 if self.layout.scrolls else end.bottom)
        margin = 1e6 if centred else self.layout.cell if self.layout.scrolls else 0
        self.node.scrollBy(
            _shift(start.left, end.right, left, right, margin),
            _shift(start.top, end.bottom, top, bottom, margin),
        )

    @property
    def size(self) -> tuple[int, int]:
        if self._size is None:  # asking lays the whole page out, so the answer is kept
            main = one("main")  # the window, less any notches
            self._size = (int(main.clientWidth), int(main.clientHeight))
        return self._size

    def fitter(self, scene: "Scene") -> "Callable[[tuple[int, int], int], Fit]":
        """The layout in this window, by a field's shape and the chosen size of cell."""
        touch = self.is_touch = bool(js.matchMedia("(pointer: coarse)").matches)
        tall, dash = scene.tall_panel, attribute(root, "data-theme") == "classic"
        rest = tall, dash, scene.wordy, scene.lean, scene.turns, self._bar(scene)
        return lambda shape, chosen: fit(self.size, shape, touch, chosen, *rest)

    def _bar(self, scene: "Scene") -> int:
        return PENCIL_BAR if self._settings["pencil"] and not scene.tall_panel else 0

    def _refit(self) -> None:
        scene, stage, chosen = self._scene, self._stage, self._zoom or self._settings["cell_size"]
        if scene is None:
            return
        layout = self.layout = self.fitter(scene)(self._shape, chosen)
        size = self.size
        stage.style.cssText = (
            "--cell:%dpx;--rows:%d;--cols:%d;--panel-height:%dpx;--sheet:%dpx;--lead:%dpx"
            % ((layout.cell,) + self._shape + (layout.panel_height, layout.sheet, layout.lead))
            + ";--slim:%dpx;--pencil:%dpx" % (layout.slim, self._bar(scene))
        )
        for name, is_so in (
            ("turned", layout.turned),
            ("beside", layout.beside),
            ("sheet", layout.sheet),
            ("above", layout.above),
            ("slim", layout.slim),
            ("small", layout.cell < ROOMY),
            ("scrolls", layout.scrolls),
            ("compact", is_compact(*size)),
            ("rails", has_rails(size[0], size[1], self.is_touch, scene.tall_panel)),
        ):
            stage.toggleAttribute("data-" + name, bool(is_so))
        self.refitted.emit()

    def _on_scroll(self, event: object) -> None:
        view, cell = self.node, self.layout.cell
        down = int(view.scrollTop + view.clientHeight / 2) // cell
        across = int(view.scrollLeft + view.clientWidth / 2) // cell
        row, col = (across, down) if self.layout.turned else (down, across)
        self._middle = min(row, self._shape[0] - 1) * self._shape[1] + min(col, self._shape[1] - 1)

    def _on_resize(self, event: object) -> None:
        middle = self._middle if self.layout.scrolls else None
        before, self._size = (self.layout.cell, self.layout.turned, self.layout.beside), None
        self._refit()
        if self._scene and self.layout.scrolls:
            if middle is not None:
                self.scroll_to(middle, centred=True)
            elif before != (self.layout.cell, self.layout.turned, self.layout.beside):
                self.scroll_to(self._field.cursor)
        self.reveal(self.spoken_of)


def _shift(start: float, end: float, low: float, high: float, margin: float) -> float:
    """How far to scroll so that a cell lies between `low` and `high`, with a margin if it fits."""
    margin = min(margin, (high - low - (end - start)) / 2)
    return min(0, start - margin - low) + max(0, end + margin - high)
