"""The scene of a lesson or a puzzle. It passes moves and presses on, and shows the result."""

from ...app.input.intents import move_for
from ...app.learn.rush import Rush
from ...app.runtime.signal import Signal
from ...engine.game import COVERED, FLAG, PLAYING
from ...engine.moves import CHORD, CLEAR_MARK, NO_MARK, OPEN, SET_FLAG
from ..board.scene import Scene
from ..shell.dom import host, one
from ..shell.location import keep_place
from .scoreboard import Scoreboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ...app.learn.activity import Activity, Page
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .easel import Easel

    # The screen that Back leads to, and what brings it back.
    Origin = tuple[str, Callable[[], object]]

_PRESSES = ("task-back", "task-next", "task-on", "task-skip", "next-puzzle")
_SMALL_BOARD = 81  # cells
_FINGER_CELL = 30  # pixels


class Classroom(Scene):
    tall_panel = lean = True
    activity: "Activity"
    origin: "Origin"
    _page: "Page"

    def __init__(self, core: "Core", shared: "SharedParts", easel: "Easel") -> None:
        self._stage = core.stage
        self._easel = easel
        self._link = shared.lesson_link
        self._text = core.text
        self._settings = core.settings
        self._sound = shared.sound
        self._waiting = shared.waiting
        self._work = core.stage.lifetime.inner()
        self._preparing = core.stage.lifetime.inner()
        self._scoreboard = Scoreboard(core.stage.lifetime, core.text, self._show)
        self._flag_mode = False
        self._said = ""
        self.starting_over: Signal[[]] = Signal()
        core.actions.add({action: self._presser(action) for action in _PRESSES})
        core.actions.cancelled.connect(self._work.end)

    async def open(self, activity: "Activity", origin: "Origin") -> None:
        if self._stage.scene:  # its panel shows the solver's progress
            await activity.begin()
        else:
            with self._waiting("working"):
                await activity.begin()
        self._enter(activity, origin)

    def refresh(self) -> None:
        """The words may have changed, though the player has done nothing."""
        if self._stage.scene is self and not self._work.busy:
            page = self.activity.page()
            if page.slide.step["text"] != self._page.slide.step["text"]:
                self._page = page
                self._said = self._easel.show(page)

    @property
    def takes_moves(self) -> bool:
        return self._page.takes_moves

    def tools(self, status: str) -> list[str]:
        page = self._page
        tools = ["help"] + ["hint"] * page.takes_hints + ["share"] * bool(page.link)
        return tools + ["mode"] * page.takes_moves + ["new-game"] * (self.screen == "lesson")

    def act(self, intent: str, cell: int, began: float) -> None:
        if self.takes_moves or not self._stage.guard.is_too_soon(began):
            options = self._flag_mode, self._settings["questions"], self._settings["click_chords"]
            kind = move_for(self._page.game, intent, cell, *options)
            self._do(lambda: self._move(kind, cell))

    def follow(self, cells: list[int]) -> None:
        async def open_all() -> None:
            for cell in cells:
                if self._page.game.cells[cell] == FLAG:
                    await self.activity.move(CLEAR_MARK, cell)
                await self.activity.move(OPEN, cell)
            self._show()

        self._do(open_all)

    def ask_for_help(self, give: "Callable[[], None]") -> None:
        if self._page.takes_hints and not self._work.busy:
            self.activity.note_help()
            give()

    def for_hint(self, flags: list[int]) -> tuple[list[int], int | None]:
        return self._page.hint_flags, self._page.hint_target

    def switch_mode(self) -> None:
        if self.takes_moves:
            self._set_mode(not self._flag_mode)
            self._text.announce(one("#mode-name").textContent)

    def link(self) -> str:
        return self._page.link

    def bookmark(self) -> "Callable[[], object] | None":
        activity, origin = self.activity, self.origin
        return None if self.screen == "lesson" else lambda: self._enter(activity, origin)

    def go_back(self) -> bool:
        if self.has_way_out:
            self.origin[1]()
        return True

    def start_over(self) -> bool:
        self.starting_over.emit()
        return True

    def leave(self) -> None:
        self._stage.view.follow_options()  # a drill's zoom is not for the next game
        self._name_restart("new_game")

    def _enter(self, activity: "Activity", origin: "Origin") -> None:
        self.activity, self.origin = activity, origin
        self.screen, self.came_from = activity.screen, origin[0]
        self.has_way_out = not activity.is_set
        self._show(is_new=True)
        self._name_restart("task.start_over")

    def _name_restart(self, key: str) -> None:
        button, words = one("#toolbar [data-action=new-game]"), self._text.words
        button.setAttribute("data-t-title", key + "_tip")
        button.title = words(key + "_tip")
        self._text.say(button.lastElementChild, key)

    def _presser(self, action: str) -> "Callable[[], None]":
        async def press() -> None:
            await self.activity.press(action)
            self._show()

        def on_press() -> None:
            if self._stage.scene is self and action in dict(self._page.buttons):
                self._do(press)

        return on_press

    def _do(self, work: "Callable[[], Awaitable[None]]") -> None:
        """One thing at a time: a second click does not count while the first is judged."""

        async def run() -> None:
            await work()

        if not self._work.busy:
            self._work.start(run())

    async def _move(self, kind: int, cell: int) -> None:
        game = self._page.game
        before, opened = game.cells[cell], game.safe_opened
        await self.activity.move(kind, cell)
        count, words, told = game.safe_opened - opened, self._text.words, ""
        if count:
            told = words("task.opened", n=count)
            self._sound("open")
        elif kind not in (OPEN, CHORD, NO_MARK) and game.cells[cell] != before:
            told = words("say.mark_%d" % kind, n=game.mine_count - game.flags)
            self._sound("flag" if kind == SET_FLAG else "unflag")
        elif kind == CHORD and before < COVERED and not game.is_satisfied(cell):
            self._stage.field.nudge(game.openable_around(cell))
        self._show(origin=cell if count else None, told=told)

    def _show(self, is_new: bool = False, origin: int | None = None, told: str = "") -> None:
        stage, page = self._stage, self.activity.page()
        last = page if is_new else self._page
        is_new, self._page = is_new or page.game is not last.game, page
        if is_new:
            stage.mount(self, page.game.copy(), PLAYING)
            self._said = ""
            self._find_place(page)
        self._easel.paint(page, origin)
        has_new_words = page.slide.step["text"] != last.slide.step["text"]
        if has_new_words:
            stage.position.end()  # a hint may outlast a move, but not its question
        stage.offer_tools()
        stage.panel.show("share", False)
        said = self._easel.show(page)
        rush = self.activity if isinstance(self.activity, Rush) else None
        self._scoreboard.show(rush)
        if "hint" not in stage.panel.parts:
            self._link.show(page.topic)
        self._keep_place()
        remark = self._text.words.paragraph(page.remark)
        moved_on = has_new_words or (said != self._said and not (told or remark))
        self._said = said
        if is_new or (page.names_gestures and (has_new_words or remark)):
            self._set_mode(False)
        if moved_on:
            stage.guard.surprise()
            self._place_focus(page)
        if moved_on or remark or told:
            self._text.announce(remark or (said if moved_on else told))
        if page.result != last.result and page.result in ("right", "done"):
            self._sound("win" if page.result == "done" else "spread")
        elif rush and rush.was_right is not None and is_new and page.takes_moves:
            self._sound("spread" if rush.was_right else "unflag")
        if not self._preparing.busy:
            self._preparing.spawn(self.activity.prepare())

    def _keep_place(self) -> None:
        """A reload could not bring back what an embedded lesson was an aside from."""
        if not (self.activity.is_aside and host.embedded):
            keep_place(self.activity.place())

    def _find_place(self, page: "Page") -> None:
        """A drill keeps its whole board, which may fit a phone only with cells too small to tap."""
        view = self._stage.view
        if view.is_touch and page.game.grid.size > _SMALL_BOARD and view.layout.cell < _FINGER_CELL:
            view.zoom(_FINGER_CELL / view.layout.cell)
        if page.place is not None and view.layout.scrolls:
            self._stage.field.place_cursor(page.place)
            view.scroll_to(page.place, centred=True)

    def _place_focus(self, page: "Page") -> None:
        if page.primary:
            # Enter on Back goes on going back, for as long as it can.
            if not one("#task-buttons [data-action=task-back]:focus:not([hidden])"):
                self._stage.focus(self._easel.button(page.primary))
        else:
            self._stage.focus_cursor()

    def _set_mode(self, flags: bool) -> None:
        self._flag_mode = flags
        self._stage.show_mode(flags)
