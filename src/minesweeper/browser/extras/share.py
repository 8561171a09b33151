"""Links, files and the daily result for the finished game or replay on the stage."""

import js

from ...app.i18n import hundredths
from ...engine.game import WON
from ...formats import links
from ...formats.replay import Replay
from ..dom import host, listen, one, show
from ..tasks import Settled, spawn
from .downloads import Download

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.session import Session
    from ..page import Page


class Share:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._link = one("#share-link")
        listen(one("#share-kind"), "change", lambda event: self._fill())
        page.actions.update(
            {
                "copy-link": lambda: spawn(self._copy()),
                "save-evf": self._save_replay,
                "save-mbf": self._save_board,
            }
        )

    def toggle(self) -> None:
        page = self._page
        if not one("[data-part=share]").hidden:
            page.stage.show_part("share", False)
        elif page.stage.scene is not page.play or (
            page.play.session and page.play.session.game.over
        ):
            daily = self._daily()
            show(one("#share-kind [value=daily]"), daily)
            replaying = page.screens.current == "replay"
            one("#share-kind").value = "daily" if daily else "replay" if replaying else "board"
            page.stage.show_part("share")
            one("#panel").scrollTop = 0
            self._fill()
            page.screens.focus(one("[data-action=copy-link]"))

    def _daily(self) -> "Session | None":
        session = self._page.play.session
        return session if session and session.setup.daily else None

    def _recording(self) -> Replay:
        session = self._page.play.session
        recording: Replay = (
            Replay(session.record()) if session else self._page.features["replay"].recording
        )
        return recording

    def _fill(self) -> None:
        self._link.value = ""
        address = js.location.origin + js.location.pathname
        kind, record, daily = one("#share-kind").value, self._recording().record, self._daily()
        if kind == "daily" and daily:
            self._link.value = self._daily_result(daily, address)
        elif kind == "replay":
            self._link.value = address + "#" + links.replay_fragment(record)
        else:
            start = record.safe_start()
            ms = record.ms if record.replay().status == WON else None
            self._link.value = address + "#" + links.board_fragment(record.board, start, ms)

    def _daily_result(self, session: "Session", address: str) -> str:
        """It tells how far the player got, and nothing about where the mines are."""
        page, game, date = self._page, session.game, session.setup.daily
        fifths = 5 * game.safe_opened // (game.safe_opened + game.safe_left)
        bar = "🟩" * fifths + ("" if session.won else "💥" + "⬜" * (4 - min(4, fifths)))
        outcome = "share.daily_won" if session.won else "share.daily_lost"
        sentences: list[object] = [
            [outcome, {"date": date, "bar": bar, "seconds": hundredths(session.clock.ms)}],
            ["daily.streak", {"n": page.profile.daily.streak(host.today())}]
            if session.ranked
            else ["share.daily_practice", {}],
        ]
        return page.words.paragraph(sentences) + " " + address + "?daily=" + date

    async def _copy(self) -> None:
        self._link.select()
        copied = await Settled(host.copy(self._link.value))
        self._page.text.notify("share.copied" if copied else "share.copy_by_hand")

    def _save_replay(self) -> None:
        from ...formats import evf

        _save("evf", evf.write(self._recording()))

    def _save_board(self) -> None:
        from ...formats import mbf

        _save("mbf", mbf.write(self._recording().record.board))


def _save(extension: str, data: bytes) -> None:
    download = Download(extension)
    download.add_bytes(data)
    download.save()
