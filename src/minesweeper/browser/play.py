"""The scene in which a game is played."""

import js

from ..app.daily import TRIED
from ..app.i18n import hundredths
from ..app.intents import CLICK, OPEN_KEY, RETRACTS, TAP, move_for
from ..app.session import Session
from ..engine.game import COVERED, FLAG, PLAYING, READY
from ..engine.moves import CHORD, CLEAR_MARK, OPEN
from .dom import Timer, document, entropy, listen, now, one, show
from .ending import Ending
from .keeper import Keeper
from .scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.setup import Setup
    from ..engine.board import Board
    from ..engine.record import Record
    from .page import Page

_STRAY_CLICK_MS = 400


class Play(Scene):
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._stage = page.stage
        self.session: Session | None = None
        self.waiting = False  # for the solver to find a board
        self.keeper = Keeper(page, self)
        self.ending = Ending(page)
        self._start: int | None = None  # a first cell known to be safe
        self._ticker = Timer(self._tick)
        listen(document, "visibilitychange", lambda event: self._pause_if_hidden())
        listen(js.window, "pagehide", lambda event: self._put_away())
        page.actions.update({"pause": self.pause, "mode": self._switch_mode})

    @property
    def takes_moves(self) -> bool:
        session = self.session
        return session is not None and session.status in (READY, PLAYING) and not self.waiting

    def new_game(self, setup: "Setup", board: "Board | None" = None) -> None:
        session = Session(setup, now, entropy, board)
        if setup.daily and self._page.profile.daily.was_tried(setup.daily):
            session.ranked = False
        self.begin(session)

    def play_on(self, setup: "Setup", record: "Record", count: int, counted: bool) -> None:
        """An unranked game from the position after `count` moves."""
        session = Session(setup, now, entropy, record.board)
        session.restore(record.moves[:count], record.moves[count - 1][0] if count else 0)
        session.counted = counted
        self.begin(session)
        self.resume()

    def begin(self, session: Session) -> None:
        self.keeper.abandon()
        self.session, self.waiting = None, False
        self._stage.mount(self, session.game, session.status)
        self.session = session
        self.mark_start(session.setup.start if session.status == READY else None)
        self.show_labels()
        self._tick()
        self.keeper.save()
        if session.paused:
            self._page.screens.focus(one("#paused [data-action=resume]"))

    def act(self, intent: str, cell: int, began: float) -> None:
        session, settings = self.session, self._page.settings
        if session is None:
            return
        if session.game.over:
            if intent in (CLICK, TAP, OPEN_KEY) and began > self.ending.time + _STRAY_CLICK_MS:
                self.ending.go_on()
        elif self.takes_moves:
            options = (session.flag_mode, settings["questions"], settings["click_chords"])
            kind = move_for(session.game, intent, cell, *options)
            if intent in RETRACTS:
                session.retract(RETRACTS[intent])
            self.move(kind, cell)

    def anticipate(self, cell: int) -> None:
        session = self.session
        if session and not session.flag_mode and session.needs_solver(OPEN, cell):
            self._page.use("boards", "anticipate", session, cell, urgent=True)

    def move(self, kind: int, cell: int) -> None:
        session = self.session
        assert session is not None
        if session.needs_solver(kind, cell):
            self.waiting = True
            self._page.use("boards", "find", session, cell, urgent=True)
        elif session.status == READY and kind == OPEN and session.game.can_open(cell):
            self.open_first(session.setup.first_cell(cell))
        else:
            self._apply(session, kind, cell)

    def open_first(self, cell: int) -> None:
        session, page = self.session, self._page
        assert session is not None
        setup, daily = session.setup, page.profile.daily
        self.waiting = False
        self.mark_start(None)
        if setup.daily:
            session.ranked = session.ranked and not daily.was_tried(setup.daily)
            daily.note({setup.daily: TRIED})
            self.show_labels()
        if session.game.cells[cell] == FLAG:
            session.play(CLEAR_MARK, cell)
        page.embed.tell("start", rows=setup.rows, cols=setup.cols, mines=setup.mines)
        self._apply(session, OPEN, cell)
        self._tick()
        self._page.navigation.guard_history()
        self._pause_if_hidden()

    def pause(self) -> None:
        session = self.session
        if session and session.status == PLAYING:
            session.clock.stop()
            self._stage.set_status(session.status)
            self._page.signal("pause")
            self._page.screens.focus(one("#paused [data-action=resume]"))
            self.keeper.save()

    def resume(self) -> None:
        if self.session and self.session.borrowed:
            self._page.menu.take_over(self.session.id)
        session = self.session
        if session and session.paused and self.keeper.still_ours():
            session.clock.start()
            self._page.screens.show(self.screen)
            self._page.screens.note_change()
            self._stage.set_status(session.status)
            self._tick()
            self._stage.field.place_cursor(
                self._stage.field.cursor, self._page.screens.player_acted
            )
            self._page.navigation.guard_history()

    def toggle_pause(self) -> None:
        if self.session and self.session.paused:
            self.resume()
        else:
            self.pause()

    def assist(self) -> bool:
        if self.session and self.takes_moves and self.session.ranked:
            self.session.ranked = False
            self.show_labels()
            self.keeper.save()
        return self.takes_moves

    def safe_start(self) -> int | None:
        game = self._stage.field.game
        if game.board is None and self._start is None:
            # Four cells in from a corner wins most often.
            return min(3, game.grid.rows // 2) * game.grid.cols + min(3, game.grid.cols // 2)
        return self._start

    def mark_start(self, cell: int | None) -> None:
        self._start = cell
        note = self._page.words("cell.start")
        self._stage.field.mark("data-start", [] if cell is None else [cell])
        self._stage.field.annotate("start", {} if cell is None else {cell: note})

    def back(self) -> str:
        self.keeper.abandon()
        self.session = None
        return "menu"

    def leave(self) -> None:
        self._put_away()
        self.session = None

    def show_labels(self) -> None:
        session, text = self.session, self._page.text
        assert session is not None
        setup = session.setup
        label: list[object] = []
        if setup.daily:
            label = [["label.daily", {"date": setup.daily}]]
        elif setup.noguess:
            label = [["label.noguess_" + setup.noguess, {}]]
        elif setup.beat_ms is not None:
            label = [["label.beat", {"seconds": hundredths(setup.beat_ms)}]]
        text.say_all(one("#board-label"), label)
        show(one("#unranked"), not session.ranked)
        self._show_mode(session)

    def _apply(self, session: Session, kind: int, cell: int) -> None:
        game, stage = session.game, self._stage
        changed = session.play(kind, cell)
        if changed:
            stage.set_status(session.status)
            stage.paint(changed, cell)
        elif kind == CHORD and game.cells[cell] < COVERED and not game.is_satisfied(cell):
            stage.field.nudge(game.openable_around(cell))
        if game.over:
            self._tick()
            if self.keeper.finish():
                self.ending.begin(session)
        else:
            self._page.feedback.move(game, kind, cell, changed)
            self.keeper.save_soon()

    def _put_away(self) -> None:
        self.pause()
        self.keeper.save(leaving=True)

    def _pause_if_hidden(self) -> None:
        if document.hidden:
            self.pause()

    def _tick(self) -> None:
        if self.session:
            ms = self.session.clock.ms
            self._stage.show_time(ms)
            if self.session.clock.running:
                self._ticker.start(1000 - ms % 1000)

    def _switch_mode(self) -> None:
        if self.session and self.takes_moves:
            self.session.flag_mode = not self.session.flag_mode
            self._show_mode(self.session)
            self._page.text.announce(one("#mode-name").textContent)

    def _show_mode(self, session: Session) -> None:
        one("[data-action=mode]").setAttribute("aria-pressed", str(session.flag_mode).lower())
        self._page.text.say(one("#mode-name"), "mode.flag" if session.flag_mode else "mode.reveal")
