"""Ties the parts of the page together, and loads features when they are wanted."""

from ..app.profile import Profile
from ..engine.errors import InputError
from . import dom
from .address import Address
from .controls import Controls
from .dom import Timer, host, one
from .embed import Embed
from .features import Features
from .feedback import Feedback
from .file_input import FileInput
from .keyboard import Keyboard
from .menu import Menu
from .mouse_events import MouseEvents
from .navigation import Navigation
from .options import Options
from .play import Play
from .screens import Screens
from .stage import Stage
from .storage import LocalStorage
from .tasks import Settled, rest, spawn, start
from .text import Text
from .touch_events import TouchEvents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


# Controls whose code loads on first use: the feature, and its method.
_LAZY_ACTIONS = {
    "hint": ("coach", "hint"),
    "next-hint": ("coach", "hint"),
    "share": ("share", "toggle"),
    "probabilities": ("overlay", "toggle"),
    "review": ("replay", "open_last"),
    "statistics": ("statistics", "open"),
    "daily": ("boards", "open_daily"),
    "analyse": ("opener", "ask_for_text"),
    "backup": ("archive", "export"),
    "export-csv": ("spreadsheet", "export"),
    "reset": ("archive", "ask_to_reset"),
}
# Made ahead of use, so that it is quick.
_PREPARED = ("coach", "boards", "archive", "aftermath", "figures")
_IDLE_MS = 250


class Page:
    """Its parts keep in step by signals.

    These are `language`, `options`, `board` (replaced), `position` (changed), `pause`, and
    `NAME-screen` before a screen shows.
    """

    def __init__(self) -> None:
        self.actions: dict[str, Callable[[], object]] = {}
        self._listeners: dict[str, list[Callable[[], object]]] = {}
        self.features = Features(self)
        self.epoch = 0  # rises when the player moves on, so that late work can tell
        self.text = Text()
        self.words = self.text.words
        dom.error_listeners.append(self.text.refuse)
        self.profile = Profile(LocalStorage(), self.text.notify, dom.now, dom.entropy)
        self.settings = self.profile.settings
        self.screens = Screens()
        self.embed = Embed(self)
        self.feedback = Feedback(self)
        self.stage = Stage(self)
        self.play = Play(self)
        self.menu = Menu(self)
        self.options = Options(self)
        self.address = Address(self)
        MouseEvents(self.stage, TouchEvents(self))
        Keyboard(self)
        FileInput(self)
        self.navigation = Navigation(self)
        self.controls = Controls(self)
        self._idle = Timer(lambda: spawn(self._prepare()))
        self.actions["language"] = self._switch_language
        self.actions["toggle-pause"] = lambda: (self.stage.scene or self.play).toggle_pause()

    def start(self) -> None:
        self.set_language(host.language)
        self.options.apply()
        self.go("menu")
        self.profile.records.totals()  # says now if any of it is unreadable
        self.text.show_notices()
        on_board = self.address.follow()
        dom.root.setAttribute("data-ready", "")
        early_clicks = host.takeEarlyClicks().split()
        self.screens.player_acted = bool(early_clicks)
        for action in early_clicks:
            # The board that was asked for may be an unfinished game, which must not be dropped.
            if not (on_board and action == "new-game"):
                self.run(action)
        self.embed.listen()
        self._idle.start(_IDLE_MS)

    def on(self, signal: str, listener: "Callable[[], object]") -> None:
        self._listeners.setdefault(signal, []).append(listener)

    def signal(self, signal: str) -> None:
        if signal == "board":
            self.epoch += 1
        for listener in self._listeners.get(signal, []):
            listener()

    def run(self, action: str) -> None:
        if action in _LAZY_ACTIONS:
            self.use(*_LAZY_ACTIONS[action])
        elif action in self.actions:
            self.actions[action]()

    def go(self, screen: str) -> None:
        """Leave the stage for another screen. An unfinished game is kept, to continue."""
        self.epoch += 1
        try:
            self.stage.clear()
            self.signal(screen + "-screen")
        finally:
            self.screens.show(screen)

    def use(
        self,
        feature: str,
        method: str,
        *arguments: object,
        anywhere: bool = False,
        urgent: bool = False,
    ) -> None:
        """Call a feature after this event, once it has loaded, unless the player has moved on.

        `anywhere` calls it even then. `urgent` does not wait for the event and its paint.
        """
        epoch = self.epoch

        async def load_and_call() -> None:
            try:
                await self.features.load()
            except Exception:
                self.play.waiting = False
                raise
            if anywhere or epoch == self.epoch:
                work: Any = getattr(self.features[feature], method)(*arguments)
                if work is not None:
                    await work

        (start if urgent else spawn)(load_and_call())

    def set_language(self, language: str) -> None:
        if language != self.words.language or not self.words.table:
            self.text.set_language(language)
            self.signal("language")

    def _switch_language(self) -> None:
        language = "en" if self.words.language == "zh" else "zh"
        self.settings["lang"] = language
        self.set_language(language)

    async def _prepare(self) -> None:
        """While the page is idle: fetch the rest, start the solver, and store it all offline."""
        try:
            await self.features.load()
        except InputError:
            return  # said when a feature is wanted, if it is still so then
        self.features["jobs"].start_worker()
        for feature in _PREPARED:
            await rest()
            self.features.prepare(feature)
        if await Settled(host.keepOffline()):
            dom.show(one("#offline"))
