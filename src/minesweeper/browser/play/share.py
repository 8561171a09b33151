"""Links, files and the daily result for the finished game or replay on the stage."""

import js

from ...app.sharing import daily_text
from ...formats import links
from ..shell.dom import focus, listen, one, show
from ..shell.downloads import Download

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.daily import Daily
    from ...app.table import Table
    from ...formats.replay import Replay
    from ..board.stage import Stage
    from ..shell.actions import Actions
    from ..shell.clipboard import Clipboard
    from ..shell.text import Text


class Share:
    _recording: "Replay"
    _timed: bool

    def __init__(
        self,
        table: "Table",
        daily: "Daily",
        stage: "Stage",
        text: "Text",
        clipboard: "Clipboard",
        actions: "Actions",
    ) -> None:
        self._table = table
        self._daily = daily
        self._stage = stage
        self._words = text.words
        self._link = one("#share-link")
        listen(one("#share-kind"), "change", lambda event: self._fill())
        actions.add(
            {
                "copy-link": lambda: clipboard.copy(self._link),
                "save-evf": self._save_replay,
                "save-mbf": self._save_board,
            }
        )

    def toggle(self) -> None:
        stage = self._stage
        if stage.scene and stage.scene.link():
            self._toggle_link(stage.scene.link())
            return
        shared = stage.scene.shared() if stage.scene and one("[data-part=share]").hidden else None
        stage.panel.show("share", shared)
        if shared:
            self._recording, self._timed = shared
            session = self._table.session
            is_daily = session and session.setup.daily
            show(one("#share-kind [value=daily]"), is_daily)
            one("#share-kind").value = "daily" if is_daily else "board" if session else "replay"
            stage.panel.rewind()
            self._fill()
            focus(one("[data-action=copy-link]"))

    def _toggle_link(self, query: str) -> None:
        self._link.value = js.location.origin + js.location.pathname + query
        self._stage.panel.show("share", one("[data-part=share]").hidden)
        focus(one("[data-action=copy-link]"))

    def _fill(self) -> None:
        self._link.value = ""
        address = js.location.origin + js.location.pathname
        kind, record, session = (
            one("#share-kind").value,
            self._recording.record,
            self._table.session,
        )
        if kind == "daily" and session:
            date = session.setup.daily
            kept = self._daily.result(date)
            self._link.value = daily_text(self._daily, date, kept, self._words, address)
        elif kind == "replay":
            self._link.value = address + "#" + links.replay_fragment(record)
        else:
            ms = record.ms if self._timed else None
            self._link.value = (
                address + "#" + links.board_fragment(record.board, record.safe_start(), ms)
            )

    def _save_replay(self) -> None:
        from ...formats import evf

        _save("evf", evf.write(self._recording))

    def _save_board(self) -> None:
        from ...formats import mbf

        _save("mbf", mbf.write(self._recording.record.board))


def _save(extension: str, data: bytes) -> None:
    download = Download(extension)
    download.add_bytes(data)
    download.save()
