"""What follows a game: the finished field, the name entry and the message."""

import json

from .dom import host, listen, now, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.session import Session
    from .dom import Event
    from .page import Page

NAME_LENGTH = 3


class Ending:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self.session: Session | None = None  # the last game to end
        self.time = 0.0
        self._best = False
        self._name = one("#name")
        listen(self._name, "input", self._on_typing)
        listen(self._name, "compositionend", self._on_typing)
        listen(self._name, "keydown", self._on_key)
        page.actions.update({"go-on": self.go_on, "confirm-name": self._confirm_name})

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
        page.use("aftermath", "show", session)
        if self._best:
            host.askToPersist()

    def go_on(self) -> None:
        page, session = self._page, self.session
        if session is None:
            return
        message = self._message(session)
        if self._best and session.setup.category.startswith("classic"):
            page.text.say_all(one("#name-message"), message[1:])
            self._name.value = page.profile.records.read()["name"]
            page.go("name")
            self._name.setSelectionRange(0, 2 * len(self._name.value))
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

    def _on_typing(self, event: "Event") -> None:
        # Cutting a composition short would break Pinyin input.
        if event.type == "compositionend" or not getattr(event, "isComposing", False):
            name = _shortened(self._name.value)
            if name != self._name.value:
                self._name.value = name

    def _on_key(self, event: "Event") -> None:
        # Safari ends the composition first, and marks that Enter only by its key code.
        picking_word = event.isComposing or event.keyCode == 229
        if event.key == "Enter" and not picking_word and not event.repeat:
            event.preventDefault()
            self._confirm_name()

    def _confirm_name(self) -> None:
        if self.session:
            name = _shortened(self._name.value)
            self._page.profile.records.sign(self.session.id, name.strip())
            self._page.go("records")


def _shortened(name: str) -> str:
    """The first characters as a reader counts them, with any kind of blank as a plain space."""
    characters = [" " if blank else text for text, blank in json.loads(host.graphemes(name))]
    while characters and characters[0] == " ":
        del characters[0]
    return "".join(characters[:NAME_LENGTH])
