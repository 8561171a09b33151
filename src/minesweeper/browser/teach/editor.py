"""The scene in which a position is edited. Its chances or its fault follow each edit."""

from ...app.display.changed_cells import differences
from ...app.display.steps import clash_step
from ...app.editor.draft import Draft
from ...app.editor.positions import as_puzzle, clashing_numbers, place_of
from ...app.game.parameters import SIZES
from ...app.input.intents import PRIMARY, SECONDARY
from ...app.input.keys import digit_on, key_name
from ...engine.errors import InputError
from ...engine.game import COVERED, FLAG, Game
from ..board.scene import Scene
from ..shell.dom import (
    attribute,
    closest,
    document,
    enable,
    every,
    focus,
    host,
    listen,
    one,
    set_aria,
)
from ..shell.location import keep_place, page_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Protocol

    from ...app.editor.last_edited import LastEdited
    from ...app.runtime.i18n import Sentence
    from ..board.core import Core
    from ..board.parts import SharedParts
    from ..shell.dom import Event
    from .chances import Overlay

    class Source(Protocol):
        """Where the position came from, if that stays beside it while it is edited."""

        @property
        def is_settled(self) -> bool: ...
        def stand_by(self) -> None: ...
        def take_edit(self, game: Game) -> Awaitable[None]: ...


_KEYS = {str(number): number for number in range(9)}
_KEYS.update(dict.fromkeys(("?", "Delete", "Backspace"), COVERED))


class Editor(Scene):
    screen = "analysis"
    tall_panel = wordy = True
    turns = False  # or Rows would count what the player sees as columns
    _draft: Draft

    def __init__(
        self,
        core: "Core",
        shared: "SharedParts",
        kept: "LastEdited",
        overlay: "Overlay",
        analyse: "Callable[[Game], Awaitable[None]]",
    ) -> None:
        self._kept = kept
        self._stage = core.stage
        self._marks = shared.marks
        self._text = core.text
        self._solver = shared.solver
        self._actions = core.actions
        self._overlay = overlay
        self._analyse = analyse
        self._brush = 1
        self._source: Source | None = None
        self._come_back: Callable[[], object] | None = None  # to the scene that it was opened from
        self._work = core.stage.position.inner()
        listen(one("#brushes"), "click", self._on_brush)
        listen(one("#edit-sizes"), "input", self._on_typing)
        listen(one("#edit-kind"), "change", lambda event: self._on_kind())
        # Ahead of the stage's own keys: in France, 6 types the minus that zooms out.
        listen(document, "keydown", self._on_key, capture=True)
        core.actions.cancelled.connect(self._work.end)
        core.actions.add(
            {
                "edit-undo": lambda: self._change(self._draft.undo),
                "edit-clear": lambda: self._change(self._draft.clear),
                "edit-done": lambda: self._work.start(self._finish()),
                "edit-copy": lambda: shared.clipboard.copy(one("#edit-link")),
            }
        )

    def open_kept(self) -> None:
        self.open(self._kept.game())

    def open_shown(self) -> None:
        """The position on the stage. Its chances are help to a game that is still running."""

        def give() -> None:
            scene = self._stage.scene
            if scene:
                scene.note_help()
                self.open(self._stage.field.game, scene)

        if self._stage.scene:
            self._stage.scene.ask_to_edit(give)

    def open(self, game: Game, origin: Scene | None = None, source: "Source | None" = None) -> None:
        self._source = source
        host.dropFragment()
        self._come_back = origin.bookmark() if origin else None
        self.came_from = origin.screen if origin else "menu"
        self._draft = Draft(game)
        self._mount(self._draft.game())
        self._show_brush()
        self._show_sizes()
        self._follow()

    def go_back(self) -> bool:
        if self._come_back:
            self._come_back()
        return self._come_back is not None

    def tools(self, status: str) -> list[str]:
        return ["help"]

    def ask_for_help(self, give: "Callable[[], None]") -> None:
        """The chances are always shown, and hints are for the analysis."""

    def act(self, intent: str, cell: int, began: float) -> None:
        state = self._stage.field.game.cells[cell]
        if intent in PRIMARY:
            self._set(cell, self._brush)
        elif intent in SECONDARY:
            self._set(cell, FLAG if state == COVERED else COVERED)

    def _mount(self, game: Game) -> None:
        stage = self._stage
        stage.mount(self, game, game.status)
        stage.label([["edit.title", {}]])
        stage.panel.show("editor")
        if self._source:
            self._source.stand_by()

    def _set(self, cell: int, state: int) -> None:
        self._change(lambda: self._draft.set_cell(cell, state))
        self._text.announce(self._stage.field.state_name(cell))

    def _change(self, edit: "Callable[[], None]", typing: bool = False) -> None:
        edit()
        stage, game = self._stage, self._draft.game()
        self._kept.keep(game)
        before, focused = stage.field.game, document.activeElement
        if (before.grid.rows, before.grid.cols) != (game.grid.rows, game.grid.cols):
            self._mount(game)
            if focused.isConnected:
                focus(focused)
        else:
            self._overlay.erase()  # while it still knows which cells were covered
            stage.field.game = game
            stage.field.node.setAttribute("data-mines", str(game.mine_count))
            stage.paint(differences(before.cells, game.cells, game.grid.cols))
        if not typing:
            self._show_sizes()
        self._follow()

    def _follow(self) -> None:
        enable("edit-undo", self._draft.can_undo)
        keep_place(place_of(self._stage.field.game, is_editing=True))
        self._show_link()
        self._work.restart(self._weigh())

    def _on_kind(self) -> None:
        self._stage.position.end()
        self._follow()

    async def _weigh(self) -> None:
        game = self._stage.field.game
        try:
            game.grid.check_mine_count(game.mine_count)
            found = await self._solver.probabilities(game, None)
        except InputError as error:
            self._show_fault(error)
        else:
            self._show_fault(None)
            if self._source and not self._source.is_settled:
                return
            await self._overlay.draw(found, "" if found["exact"] else "overlay.too_hard")
            if self._is_puzzle:
                await self._try_as_puzzle(game)

    async def _try_as_puzzle(self, game: Game) -> None:
        """A position can be possible, and still leave nothing to ask."""
        try:
            await self._solver.pose(as_puzzle(game))
        except InputError as error:
            self._text.say(one("#edit-fault"), error.key, **error.details)
            one("#edit-link").value = ""
        else:
            enable("edit-copy", True)

    def _show_fault(self, error: InputError | None) -> None:
        if error:
            self._stage.panel.show("chances", False)
        numbers = clashing_numbers(error) if error else []
        said: list[Sentence] = [[error.key, error.details]] if error else []
        if numbers:
            step = clash_step(numbers)
            self._marks.show(step)
            said = step["text"]
        self._text.say_all(one("#edit-fault"), said)
        enable("edit-done", not error)
        enable("edit-copy", not (error or self._is_puzzle))
        if error:
            one("#edit-link").value = ""

    async def _finish(self) -> None:
        await (self._source.take_edit if self._source else self._analyse)(self._draft.game())

    def _show_sizes(self) -> None:
        for name in SIZES:
            one("#edit-" + name).value = str(getattr(self._draft, name))
            one("#edit-" + name).removeAttribute("aria-invalid")

    def _show_link(self) -> None:
        one("#edit-link").value = page_address() + self._draft.query(self._is_puzzle)

    @property
    def _is_puzzle(self) -> bool:
        return bool(one("#edit-kind").value == "puzzle")

    def _show_brush(self) -> None:
        for button in every("[data-brush]"):
            is_held = attribute(button, "data-brush") == str(self._brush)
            set_aria(button, "pressed", is_held)

    def _on_brush(self, event: "Event") -> None:
        button = closest(event, "[data-brush]")
        if button:
            self._brush = int(attribute(button, "data-brush"))
            self._show_brush()

    def _on_typing(self, event: "Event") -> None:
        field = event.target
        try:
            self._change(lambda: self._draft.type_in(field.name, field.value), typing=True)
            field.removeAttribute("aria-invalid")
        except InputError as error:
            field.setAttribute("aria-invalid", "true")
            self._text.say(one("#edit-fault"), error.key, **error.details)

    def _on_key(self, event: "Event") -> None:
        if self._stage.scene is not self or event.altKey or not getattr(event, "key", ""):
            return
        if closest(event, "input, select, dialog"):
            return
        key = event.key
        if len(key) == 1 and key not in _KEYS and not event.shiftKey:
            key = digit_on(event.code) or key_name(key, event.code)
        if event.ctrlKey or event.metaKey:
            if key == "z":
                event.preventDefault()
                self._actions.run("edit-undo")
        elif key in _KEYS:
            event.preventDefault()
            self._stage.focus_cursor()
            self._set(self._stage.field.cursor, _KEYS[key])
