"""The scene in which the table's game is played."""

from ...app.game.session import PAUSED
from ...app.input.intents import PRIMARY
from ...app.play.asked_moves import UNCOVER, UNFLAG, kind_of, make_move
from ...app.runtime.signal import Signal
from ...engine.game import COVERED, LOST, READY, WON
from ...engine.moves import CHORD, OPEN
from ..board.field import LARGE
from ..board.scene import Scene
from ..shell.dom import Timer, attribute, document, one, root

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...app.game.session import Session
    from ...app.play.move_queue import MoveQueue
    from ...app.runtime.lazy import Lazy
    from ...formats.replay import Replay
    from ..board.core import Core
    from .search import Search

    class Pen(Protocol):
        """It takes the clicks while it is in hand."""

        name: str

        def use(self, intent: str, cell: int) -> None: ...
        def put_down(self) -> None: ...


_OVER_TOOLS = ["share", "sound", "help", "new-game", "face", "play-again", "go-on"]
_TOOLS = {PAUSED: ["new-game", "face"], WON: _OVER_TOOLS, LOST: _OVER_TOOLS}
_PLAYING_TOOLS = ["hint", "probabilities", "sound", "help", "new-game", "face", "mode"]


class Play(Scene):
    def __init__(self, core: "Core", search: "Lazy[Search]", move_queue: "Lazy[MoveQueue]") -> None:
        table = self._table = core.table
        stage = self._stage = core.stage
        actions = self._actions = core.actions
        self._text = core.text
        self._settings = core.settings
        self._dialogs = core.dialogs
        self._search = search
        self._move_queue = move_queue
        self._pen: Pen | None = None
        self._searching = stage.lifetime.inner()
        self._pressing = stage.lifetime.inner()
        self._forfeited = False
        self.acted: Signal[[Session, str]] = Signal()  # by this intent
        self._ticker = Timer(self._tick)
        table.dealt.connect(self._on_deal)
        table.started.connect(self._on_start)
        table.moved.connect(self._on_move)
        table.changed.connect(self._on_change)
        self._searching.ended.connect(self._pressing.end)
        actions.cancelled.connect(self._searching.end)
        actions.add({"pause": table.pause})

    @property
    def takes_moves(self) -> bool:
        return self._table.takes_moves and not self._searching.busy

    def tools(self, status: str) -> list[str]:
        undo_or_pause = "undo-drop" if self._table.offers_undo and status == READY else "pause"
        return _TOOLS.get(status, _PLAYING_TOOLS + [undo_or_pause])

    def act(self, intent: str, cell: int, began: float) -> None:
        session = self._table.session
        if session and session.game.over:
            if intent in PRIMARY and not self._stage.guard.is_too_soon(began):
                self._actions.run("go-on")
        elif self._pen:
            self._pen.use(intent, cell)
        elif session and self.takes_moves:
            self._move(session, intent, cell)
            self.acted.emit(session, intent)

    def anticipate(self, cell: int) -> None:
        session = self._table.session
        if session is None or session.game.board or session.flag_mode or self._pen:
            return
        if session.needs_solver(OPEN, cell):
            self._pressing.restart(self._search.call(lambda it: it.anticipate(session, cell)))
        elif session.game.grid.size <= LARGE:  # or a drag over the cells would stutter
            self._table.anticipate(cell)

    def follow(self, cells: list[int]) -> None:
        for cell in cells:
            self._clear_and_open(cell)

    def hold(self, pen: "Pen | None") -> None:
        self._pen = pen
        if self._table.session:
            self._show_state(self._table.session)

    def toggle_pause(self) -> None:
        if self._stage.status == PAUSED:
            self._table.resume()
        else:
            self._table.pause()

    def ask_for_help(self, give: "Callable[[], None]") -> None:
        if self.takes_moves:
            self.ask_to_edit(give)

    def ask_to_edit(self, give: "Callable[[], None]") -> None:
        def agree() -> None:
            self._table.resume()
            self._forfeited = True
            if self.takes_moves:
                give()

        if self._table.streak_is_at_stake and not self._forfeited:
            self._dialogs.confirm("confirm.forfeit", agree, self._table.interrupt())
        else:
            agree()

    def note_help(self) -> None:
        self._table.assist()

    def safe_start(self) -> int | None:
        return self._table.session.hinted_start() if self._table.session else None

    def marked_start(self) -> int | None:
        return self._table.session.safe_start if self._table.session else None

    @property
    def is_unlaid(self) -> bool:
        return self._table.session is not None and self._table.session.game.board is None

    @property
    def rule(self) -> str:
        return self._table.session.setup.guesses if self._table.session else ""

    def shared(self) -> "Replay | None":
        from ..board.pointer_track import own_replay

        session = self._table.session
        if session is None or not session.game.over:
            return None
        return own_replay(session.id, session.record())

    def bookmark(self) -> "Callable[[], object] | None":
        session = self._table.session
        return (lambda: self._table.return_to(session)) if session else None

    def leave(self) -> None:
        self._table.put_away()

    def _clear_and_open(self, cell: int) -> None:
        session = self._table.session
        if session and self.takes_moves:
            self._move(session, UNFLAG, cell)
            self._move(session, UNCOVER, cell)

    def _move(self, session: "Session", intent: str, cell: int) -> None:
        asked = intent, cell, session.flag_mode
        takes_turns = session.waiting or session.setup.guesses or self._settings["easy_steps"]
        if session.game.board and takes_turns:
            session.waiting.append(asked)
            self._stage.lifetime.start(self._move_queue.call(lambda it: it.take_turns(session)))
        elif (kind := kind_of(asked, session, self._settings)) is None:
            return
        elif session.needs_solver(kind, cell):
            self._pressing.end()
            self._searching.start(self._search.call(lambda it: it.open(session, cell)))
        else:
            make_move(asked, kind, session, self._table)

    def _on_deal(self, session: "Session") -> None:
        before = attribute(root, "data-screen")
        if before == "calendar":
            self.came_from = before
        elif before in ("menu", "more") or not (session.setup.daily or session.setup.stage):
            self.came_from = "menu"
        self._stage.mount(self, session.game, session.status)
        if session.safe_start is not None and session.status == READY:
            self._stage.view.scroll_to(session.safe_start)
        self._show_state(session)
        self._forfeited = False
        if session.setup.mode.laid_ahead:
            self._stage.lifetime.start(self._search.call(lambda it: it.lay_ahead(session)))
        if self._table.offers_undo and session.status == READY:
            self._text.announce(self._text.words("undo_tip"))
        if session.paused:
            self._stage.focus(one("#paused [data-action=resume]"))

    def _on_start(self, session: "Session") -> None:
        if session.safe_start is not None:
            self._show_state(session)

    def _on_move(self, session: "Session", kind: int, cell: int, changed: list[int]) -> None:
        game, stage, before = session.game, self._stage, self._stage.status
        if changed:
            stage.set_status(session.status)
            if before == READY:
                stage.offer_tools()
            stage.paint(changed, cell)
        elif kind == CHORD and game.cells[cell] < COVERED and not game.is_satisfied(cell):
            stage.field.nudge(game.openable_around(cell))
        if stage.status != before:
            if game.over:
                stage.guard.surprise()
            self._tick()
            if document.hidden:  # the search for a board outlasted the player's stay
                self._table.pause()

    def _on_change(self, session: "Session") -> None:
        stage = self._stage
        self._show_state(session)
        if session.status != stage.status:
            stage.set_status(session.status)
            if session.paused:
                stage.position.end()
                stage.focus(one("#paused [data-action=resume]"))
            else:
                stage.reappear()

    def _show_state(self, session: "Session") -> None:
        self._stage.label(session.setup.mode.label(session.setup), not session.ranked)
        self._stage.show_mode(session.flag_mode, self._pen.name if self._pen else "")
        self._tick()

    def _tick(self) -> None:
        session = self._table.session
        if session:
            ms = session.clock.ms
            self._stage.show_time(ms)
            if session.clock.running:
                self._ticker.start(1000 - ms % 1000)

    def switch_mode(self) -> None:
        if self.takes_moves:
            if self._pen:
                self._pen.put_down()
            else:
                self._table.switch_mode()
            self._text.announce(one("#mode-name").textContent)
