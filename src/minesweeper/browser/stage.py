"""The frame round the field: its size, clock, counter and panel. A scene plays on it."""

import js

from ..app.clock import shown_seconds
from ..app.fit import LARGEST, SMALLEST, fit, has_rails, is_compact, natural_size
from ..engine.game import READY
from ..engine.moves import OUTSIDE
from .dom import every, listen, one, root, show
from .field import Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from .page import Page
    from .scene import Scene


class Stage:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self.node = one("#stage")
        self.viewport = one("#viewport")
        self.field = Field(page.words)
        self.scene: Scene | None = None
        self.status = ""
        self.cell_size = 0
        self.turned = False
        self._scrolls = self._panel_open = False
        self._zoom = 0
        self._size: tuple[int, int] | None = None
        self._parts: set[str] = set()
        self._timer, self._counter = one("#timer"), one("#mines-left")
        self._shown: tuple[int | None, int | None] = (None, None)
        listen(js.window, "resize", self._on_resize)
        page.on("language", self.field.rename_all)
        page.on("options", self._forget_zoom)

    def mount(self, scene: "Scene", game: "Game", status: str) -> None:
        if scene is not self.scene:
            self.clear()
        self._page.signal("board")
        self._close_panel()
        before = self.field.game.grid
        if (before.rows, before.cols) != (game.grid.rows, game.grid.cols):
            self._zoom = 0
        self.scene = scene
        self.field.game = game
        self.refit()
        self.field.build(game)
        self.set_status(status)
        self.show_time(0)
        self.show_counter()
        self._page.screens.show(scene.screen)
        self._place_first_cursor(game)
        width, height = natural_size(game.grid.rows, game.grid.cols)
        self._page.embed.tell("size", width=width, height=height)

    def clear(self) -> None:
        scene, self.scene = self.scene, None
        if scene:
            self._page.signal("board")
            scene.leave()

    def set_status(self, status: str) -> None:
        if status != self.status:
            self.status = status
            self.field.node.setAttribute("data-status", status)
            self.node.setAttribute("data-status", status)
            one("[data-action=pause]").setAttribute("aria-disabled", str(status == READY).lower())

    def paint(self, changed: list[int], origin: int | None = None) -> None:
        self.field.paint(changed, origin)
        self.show_counter()
        self._page.signal("position")

    def show_time(self, ms: int) -> None:
        seconds = shown_seconds(ms)
        if seconds != self._shown[0]:
            self._shown = (seconds, self._shown[1])
            self._timer.textContent = str(seconds)

    def show_counter(self) -> None:
        left = self.field.game.mine_count - self.field.game.flags
        if left != self._shown[1]:
            self._shown = (self._shown[0], left)
            self._counter.textContent = str(left)

    def show_part(self, name: str, visible: object = True) -> None:
        """Show or hide one part of the panel, which is open while any part shows."""
        if bool(visible) == (name in self._parts):
            return
        self._parts ^= {name}
        show(one(f"[data-part={name}]"), visible)
        self.node.toggleAttribute("data-panel-empty", not self._parts)
        # Its space is kept for the rest of the game, or the field would jump under the pointer.
        wanted = bool(self._parts) or not self._scrolls
        if wanted != self._panel_open:
            self._panel_open = wanted
            self.refit()

    def zoom(self, scale: float) -> None:
        self._zoom = max(SMALLEST, min(LARGEST, round(self.cell_size * scale)))
        self.refit()

    def refit(self) -> None:
        if not self.scene:
            return
        if self._size is None:  # asking lays the whole page out, so the answer is kept
            main = one("main")  # the window, less any notches
            self._size = (int(main.clientWidth), int(main.clientHeight))
        grid, size = self.field.game.grid, self._size
        touch = bool(js.matchMedia("(pointer: coarse)").matches)
        layout = fit(
            size,
            (grid.rows, grid.cols),
            touch=touch,
            chosen=self._zoom or self._page.settings["cell_size"],
            panel_open=self._panel_open or self.scene.tall_panel,
            tall_panel=self.scene.tall_panel,
        )
        self.cell_size, self.turned = layout.cell, layout.turned
        self._page.text.turn(layout.turned)
        self.node.style.cssText = "--cell:%dpx;--rows:%d;--cols:%d;--panel-height:%dpx" % (
            layout.cell,
            grid.rows,
            grid.cols,
            layout.panel_height,
        )
        self.node.toggleAttribute("data-turned", layout.turned)
        self.node.toggleAttribute("data-beside", layout.beside)
        self.node.toggleAttribute("data-compact", is_compact(*size))
        rails = has_rails(size[0], size[1], touch, self.scene.tall_panel)
        self.node.toggleAttribute("data-rails", rails)
        self.node.toggleAttribute("data-panel-open", self._panel_open)
        self._scrolls = layout.scrolls
        self.node.toggleAttribute("data-scrolls", layout.scrolls)

    def scroll_to(self, cell: int) -> None:
        """Bring a cell into view. `scrollIntoView` would scroll an embedding page too."""
        box, view = self.field.element(cell).getBoundingClientRect(), self.viewport
        frame, margin = view.getBoundingClientRect(), self.cell_size
        right, bottom = frame.left + view.clientWidth, frame.top + view.clientHeight
        view.scrollBy(
            min(0, box.left - margin - frame.left) + max(0, box.right + margin - right),
            min(0, box.top - margin - frame.top) + max(0, box.bottom + margin - bottom),
        )

    def _place_first_cursor(self, game: "Game") -> None:
        """At the last move; else in the middle, or the corner that shows of a large field."""
        grid, last = game.grid, game.moves[-1][2] if game.moves else OUTSIDE
        middle = 0 if self._scrolls else grid.rows // 2 * grid.cols + grid.cols // 2
        self.field.place_cursor(
            middle if last == OUTSIDE else last, self._page.screens.player_acted
        )
        if self._scrolls:
            self.scroll_to(self.field.cursor)

    def _on_resize(self, event: object) -> None:
        before, self._size = (self.cell_size, self.turned), None
        self.refit()
        if (self.cell_size, self.turned) != before:
            self.scroll_to(self.field.cursor)

    def _close_panel(self) -> None:
        self._parts, self._panel_open = set(), False
        for part in every("[data-part]:not([hidden])", root):
            show(part, False)

    def _forget_zoom(self) -> None:
        self._zoom = 0
        self.refit()
