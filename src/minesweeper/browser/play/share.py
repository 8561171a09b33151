"""Links, files and the daily result for the finished game or replay on the stage."""

from ...app.play.daily_result import daily_text
from ...app.play.race.course import making_course
from ...app.play.sharing import NAMED, is_short, offered_links, usual_link
from ...engine.errors import InputError
from ...engine.slices import finish
from ...formats import links
from ..shell.dom import enable, focus, host, listen, one, report, show
from ..shell.downloads import Download
from ..shell.location import page_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Progress
    from ...formats.replay import Replay
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .race.parts import RaceParts

_PAGES_AT_ONCE = 64


class Share:
    _recording: "Replay"

    def __init__(self, core: "Core", shared: "SharedParts", races: "RaceParts") -> None:
        self._table = core.table
        self._daily = core.profile.daily
        self._stars = shared.pupil.stars
        self._races = races
        self._stage = core.stage
        self._words = core.text.words
        self._waiting = shared.waiting
        self._link, self._copy = one("#share-link"), one("[data-action=copy-link]")
        self._send = one("[data-action=send-link]")
        show(self._send, host.canShare)
        self._linking, self._saving = core.stage.lifetime.inner(), core.stage.lifetime.inner()
        core.actions.cancelled.connect(self._cancel)
        shared.pupil.stars.noted.connect(self._on_stars)
        listen(one("#share-kind"), "change", lambda event: self._fill())
        listen(one("#challenger"), "input", lambda event: self._fill())
        core.actions.add(
            {
                "copy-link": lambda: shared.clipboard.copy(self._link),
                "send-link": lambda: shared.clipboard.send(self._link),
                "save-evf": lambda: self._saving.restart(self._save_replay()),
                "save-mbf": self._save_board,
            }
        )

    def toggle(self) -> None:
        stage = self._stage
        if stage.scene and stage.scene.link():
            self._toggle_link(stage.scene.link())
            return
        if one("[data-part=share]").hidden:
            self.open()
        else:
            self._linking.end()
            stage.panel.show("share", False)

    def open(self, kind: str = "") -> None:
        stage, session = self._stage, self._table.session
        shared = stage.scene.shared() if stage.scene else None
        if shared is None:
            return
        self._recording = shared
        self._races.memory.note_seen(shared.record.board)  # its link may come back here
        for name, is_offered in offered_links(session).items():
            option = one("#share-kind [value=%s]" % name)
            option.hidden = option.disabled = not is_offered  # Safari shows a hidden option
        one("#share-kind").value = kind or usual_link(session)
        stage.panel.show("share")
        stage.panel.rewind()
        self._fill()
        focus(self._send if kind and not self._send.hidden else self._copy)

    def _on_stars(self) -> None:
        if "share" in self._stage.panel.parts and self._table.session:
            self._fill()

    def _cancel(self) -> None:
        self._saving.end()
        if self._linking.busy:
            self.toggle()

    def _toggle_link(self, query: str) -> None:
        self._offer(page_address() + query)
        one("[data-part=share]").removeAttribute("data-named")
        self._stage.panel.show("share", one("[data-part=share]").hidden)
        focus(self._copy)

    def _fill(self) -> None:
        kind = one("#share-kind").value
        one("[data-part=share]").toggleAttribute("data-named", kind in NAMED)
        self._copy.classList.toggle("primary", not (kind in NAMED and host.canShare))
        self._offer("")
        self._linking.restart(self._show_link(kind))

    def _offer(self, link: str) -> None:
        self._link.value = link
        for action in ("copy-link", "send-link"):
            enable(action, bool(link))

    async def _show_link(self, kind: str) -> None:
        steps = self._writing_link(kind)
        if is_short(self._recording.record):
            self._offer(finish(steps))
        else:
            self._offer(await self._waiting.through("waiting.link", steps))

    def _writing_link(self, kind: str) -> "Progress[str]":
        address = page_address()
        record, session = self._recording.record, self._table.session
        if kind == "daily" and session:
            return daily_text(self._daily, self._stars, session.setup.daily, self._words, address)
        if kind == "replay":
            return address + "#" + (yield from links.writing_replay_fragment(record))
        if kind in NAMED and session:
            return address + "#" + (yield from self._races.sender.writing(session, kind == "reply"))
        course = yield from making_course(record)
        board = course.board, course.start, None, course.terms
        return address + "#" + (yield from links.writing_board_fragment(*board))

    async def _save_replay(self) -> None:
        download = Download("evf", has_link=True)
        await self._waiting.through("waiting.write", _writing_evf(self._recording, download))
        self._save(download, "replay")

    def _save_board(self) -> None:
        from ...formats import mbf

        download = Download("mbf", has_link=True)
        download.add_bytes(mbf.write(self._recording.record.board))
        self._save(download, "board")

    def _save(self, download: Download, kind: str) -> None:
        """If the file may not arrive, offer the link that holds the same."""
        try:
            download.save()
        except InputError as doubt:
            report(doubt)
            one("#share-kind").value = kind
            focus(self._copy)
            self._fill()


def _writing_evf(recording: "Replay", download: Download) -> "Progress[None]":
    from ...formats import evf

    pages = yield from evf.writing(recording)
    for first in range(0, len(pages), _PAGES_AT_ONCE):
        download.add_bytes(b"".join(pages[first : first + _PAGES_AT_ONCE]))
        yield 1.0
