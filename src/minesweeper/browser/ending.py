"""What follows a game: the finished field, the message, and playing the board again."""

from .dom import host, now, one
from .name_entry import NameEntry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.session import Session
    from .page import Page


class Ending:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self.session: Session | None = None  # the last game to end
        self.time = 0.0
        self._best = False
        page.actions.update(
            {"go-on": self.go_on, "retry": self._retry, "take-back": self._take_back}
        )
        self._name_entry = NameEntry(page)

    def begin(self, session: "Session") -> None:
        page, setup = self._page, session.setup
        self.session, self.time, self._best = session, now(), page.play.keeper.set_best
        page.feedback.ending(session.won, self._message(session))
        page.embed.tell(
            "end",
            won=session.won,
            seconds=session.clock.ms / 1000,
            rows=setup.rows,
            cols=setup.cols,
            mines=setup.mines,
            ranked=session.ranked,
        )
        page.use("aftermath", "show", session, urgent=True)  # the worker judges during the paint
        if self._best:
            host.askToPersist()

    def go_on(self) -> None:
        page, session = self._page, self.session
        if session is None:
            return
        message = self._message(session)
        if self._best and session.setup.category.startswith("classic"):
            self._name_entry.ask(session.id, message[1:])
        else:
            page.text.say_all(one("#result-title"), message[:1])
            page.text.say_all(one("#result-message"), message[1:])
            one("[data-panel=result]").setAttribute("data-result", session.game.status)
            page.go("result")

    def _message(self, session: "Session") -> list[object]:
        if not session.won:
            return [["end.lost", {}], ["end.cells_left", {"n": session.game.safe_left}]]
        time = ["end.time", {"n": session.clock.ms // 1000}]
        best: list[object] = [["end.best", {}]] if self._best else []
        return [["end.won", {}], time] + best

    def _retry(self) -> None:
        ended, play = self.session, self._page.play
        if ended:
            play.new_game(ended.setup, ended.game.board)
            play.mark_start(ended.record().safe_start())

    def _take_back(self) -> None:
        ended = self.session
        if ended:
            count = len(ended.game.moves) - 1
            self._page.play.play_on(ended.setup, ended.record(), count, counted=True)
