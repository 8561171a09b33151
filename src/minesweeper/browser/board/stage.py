"""The frame round the field: its size, clock, counter and panel. A scene plays on it."""

import json

import js

from ...app.clock import shown_seconds
from ...app.fit import LARGEST, SMALLEST, fit, has_rails, is_compact, natural_size
from ...engine.game import READY
from ...engine.moves import OUTSIDE
from ..shell.dom import every, host, listen, one, root, show, write_each
from ..shell.embed import tell
from .field import Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.forms import Sentence
    from ...app.settings import Settings
    from ...engine.game import Game
    from ..shell.screens import Screens
    from ..shell.text import Text
    from .scene import Scene

_TOOLS = "#toolbar [data-action]:not([data-action=back]), #status [data-action]"


class Stage:
    def __init__(self, text: "Text", screens: "Screens", settings: "Settings") -> None:
        self._text = text
        self._screens = screens
        self._settings = settings
        self.lifetime = screens.scene
        self.focus = screens.focus
        self.position = screens.scene.inner()  # ends when a cell changes, and at a pause
        self.node = one("#stage")
        self.viewport = one("#viewport")
        self.field = Field(text.words)
        self._tools = self.node.querySelectorAll(_TOOLS)
        self._tool_names: list[str] = json.loads(host.readEach(self._tools, "data-action"))
        self._offered: list[str] = []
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
        text.changed.connect(self.field.rename_all)
        screens.leaving.connect(self.clear)

    def mount(self, scene: "Scene", game: "Game", status: str) -> None:
        self.lifetime.end()
        if scene is not self.scene:
            self.clear()
        self._close_panel()
        before = self.field.game.grid
        if (before.rows, before.cols) != (game.grid.rows, game.grid.cols):
            self._zoom = 0
        self.scene = scene
        self.field.game = game
        self.refit()
        self.field.build(game)
        self.status = ""
        self.set_status(status)
        self.show_time(0)
        self.show_counter()
        self._screens.show(scene.screen)
        self._place_first_cursor(game)
        width, height = natural_size(game.grid.rows, game.grid.cols)
        tell({"type": "size", "width": width, "height": height})

    def clear(self) -> None:
        scene, self.scene = self.scene, None
        if scene:
            scene.leave()

    def set_status(self, status: str) -> None:
        if status != self.status:
            self.status = status
            self.field.node.setAttribute("data-status", status)
            self.node.setAttribute("data-status", status)
            one("[data-action=pause]").setAttribute("aria-disabled", str(status == READY).lower())
            self._offer(self.scene.tools(status) if self.scene else [])

    def reappear(self) -> None:
        """After a pause, which may have led to another screen."""
        assert self.scene is not None
        self._screens.show(self.scene.screen)
        self._screens.note_change()
        self.focus_cursor()

    def label(self, sentences: "list[Sentence]", unranked: bool = False) -> None:
        self._text.say_all(one("#board-label"), sentences)
        show(one("#unranked"), unranked)

    def focus_cursor(self, cell: int | None = None) -> None:
        self.field.place_cursor(
            self.field.cursor if cell is None else cell, self._screens.player_acted
        )

    def paint(self, changed: list[int], origin: int | None = None) -> None:
        self.field.paint(changed, origin)
        self.show_counter()
        self.position.end()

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
            chosen=self._zoom or self._settings["cell_size"],
            panel_open=self._panel_open or self.scene.tall_panel,
            tall_panel=self.scene.tall_panel,
        )
        self.cell_size, self.turned = layout.cell, layout.turned
        self._text.turn(layout.turned)
        sizes = layout.cell, grid.rows, grid.cols, layout.panel_height
        self.node.style.cssText = "--cell:%dpx;--rows:%d;--cols:%d;--panel-height:%dpx" % sizes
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

    def _offer(self, tools: list[str]) -> None:
        if tools != self._offered:
            self._offered = tools
            hidden = [None if name in tools else "" for name in self._tool_names]
            write_each(self._tools, list(range(len(hidden))), {"hidden": hidden})

    def _place_first_cursor(self, game: "Game") -> None:
        """At the last move; else in the middle, or the corner that shows of a large field."""
        grid, last = game.grid, game.moves[-1][2] if game.moves else OUTSIDE
        middle = 0 if self._scrolls else grid.rows // 2 * grid.cols + grid.cols // 2
        self.focus_cursor(middle if last == OUTSIDE else last)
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

    def forget_zoom(self) -> None:
        self._zoom = 0
        self.refit()
