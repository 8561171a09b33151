"""The options for speed players, who alone see the figures, and the live counter."""

from ...app.game.setup import SMALL
from ...app.game.speed_play import is_speed_play, restarts, set_speed_play
from ...app.play.live_counter import Clicks
from ...app.runtime.i18n import hundredths
from ..shell.dom import Timer, document, every, listen, one, root, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.game.session import Session
    from ...app.play.ending import Ending
    from ..board.core import Core
    from ..shell.dom import Event

_TICK_MS = 47  # no round number, so that the hundredths are seen to run
_SIGN_MS = 1500


class SpeedOptions:
    def __init__(self, core: "Core") -> None:
        self._table = core.table
        self._screens = core.screens
        self._text = core.text
        self._settings = core.settings
        self._looks = core.looks
        self._counter = one("#counter")
        self._is_shown = False
        self._counted: tuple[Session, Clicks] | None = None
        self._ticker = Timer(self._tick)
        self._sign = Timer(lambda: show(one("#restarted"), False))
        listen(document, "change", self._on_switch)
        core.screens.shown.connect(self._show_switches)
        core.looks.applied.connect(self._show_switches)
        core.screens.shown.connect(self._tick)
        core.table.changed.connect(lambda session: self._tick())
        core.table.moved.connect(lambda *move: self._after_move())
        core.table.ended.connect(self._on_ending)
        core.actions.add({"play-small": self._choose_small})
        self._show_switches()
        self._tick()

    def _on_switch(self, event: "Event") -> None:
        """The options, the review and the statistics each have one for the figures."""
        if event.target.name == "figures":
            self._settings["figures"] = bool(event.target.checked)
            self._show_switches()
        elif event.target.name == "speed":
            set_speed_play(self._settings, bool(event.target.checked))
            self._looks.apply()

    def _show_switches(self) -> None:
        root.toggleAttribute("data-figures", self._settings["figures"])
        for switch in every("input[name=figures]"):
            switch.checked = self._settings["figures"]
        one("input[name=speed]").checked = is_speed_play(self._settings)

    def _choose_small(self) -> None:
        self._table.choice.choose(SMALL)
        self._screens.go("menu")

    def _after_move(self) -> None:
        if self._is_shown and not self._ticker.pending:  # the click itself must not wait
            self._ticker.next_frame()

    def _tick(self) -> None:
        session = self._table.session
        is_wanted = bool(session and self._settings["counter"] and self._screens.current == "game")
        if is_wanted != self._is_shown:
            self._is_shown = is_wanted
            show(self._counter, is_wanted)
        if not (session and is_wanted):
            return
        if self._counted is None or self._counted[0] is not session:
            self._counted = session, Clicks(session)
        ms, clicks, rate = self._counted[1].reading()
        self._counter.textContent = self._text.words(
            "counter", seconds=hundredths(ms), n=clicks, rate="%.2f" % rate
        )
        if session.clock.running:
            self._ticker.start(_TICK_MS)

    def _on_ending(self, ending: "Ending") -> None:
        async def restart() -> None:
            self._table.new_game(ending.session)
            self._text.announce(self._text.words("restarted"))
            show(one("#restarted"))
            self._sign.start(_SIGN_MS)

        if self._settings["restart"] and restarts(ending.session):
            self._screens.scene.spawn(restart())
