"""Keeps the running game stored, and makes sure that one tab counts it, once."""

import js

from ..app.daily import WON_LATER, WON_ON_THE_DAY
from ..app.saves import GAME
from ..app.store import PREFIX
from ..engine.game import PLAYING, READY
from .dom import Timer, date, host, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.session import Session
    from .dom import Event
    from .page import Page
    from .play import Play


class Keeper:
    def __init__(self, page: "Page", play: "Play") -> None:
        self._page = page
        self._play = play
        self._profile = page.profile
        self._saver = Timer(self._save_if_ours)
        self.set_best = False  # whether the last game counted set a best time
        listen(js.window, "storage", self._on_storage)

    def save_soon(self) -> None:
        """After the click has been handled, so that saving never slows it."""
        if not self._saver.pending:
            self._saver.start(0)

    def save(self, leaving: bool = False) -> None:
        self._saver.cancel()
        session = self._play.session
        if session and not self._is_lost(session.id):
            self._write(session, leaving)

    def still_ours(self) -> bool:
        """Leave the game if another tab has continued or ended it."""
        session = self._play.session
        if session is None or not self._is_lost(session.id):
            return session is not None
        self._play.session = None
        self._page.go("menu")
        self._page.text.notify("game.elsewhere")
        return False

    def finish(self) -> bool:
        """Count the game that has just ended. Return False if it was no longer ours."""
        session, profile = self._play.session, self._profile
        if session is None or not self.still_ours():
            return False
        self._saver.cancel()
        self.set_best = False
        if not session.counted:
            session.counted = True
            self.set_best = profile.records.finish(session, date())
            day = session.setup.daily
            if day and session.won and session.ranked:
                profile.daily.note({day: WON_ON_THE_DAY if day == host.today() else WON_LATER})
            self._page.use("archive", "add", session, date(), anywhere=True, urgent=True)
        profile.saves.drop(session.id)
        return True

    def abandon(self) -> None:
        """The player chose to drop the game."""
        session, profile = self._play.session, self._profile
        self._saver.cancel()
        if session is None or session.game.over or profile.saves.is_taken(session.id):
            return
        running = session.game.status == PLAYING and not session.counted
        if running and not profile.records.has_ended(session.id):
            profile.records.abandon(session)
            self._page.use("archive", "add", session, date(), anywhere=True, urgent=True)
        profile.saves.drop(session.id)

    def _is_lost(self, game_id: str) -> bool:
        saves = self._profile.saves
        if saves.exists(game_id):
            return saves.is_taken(game_id)
        return self._profile.records.has_ended(game_id)

    def _save_if_ours(self) -> None:
        session = self._play.session
        if session and self.still_ours():
            self._write(session, leaving=False)

    def _write(self, session: "Session", leaving: bool) -> None:
        game = session.game
        if game.status == PLAYING or (game.status == READY and game.flags):
            self._profile.saves.save(session, date(), leaving)
        elif game.status == READY:
            self._profile.saves.drop(session.id)

    def _on_storage(self, event: "Event") -> None:
        session = self._play.session
        ours = session and not session.game.over and not session.borrowed
        if session and ours and event.key == PREFIX + GAME + session.id:
            self.still_ours()
