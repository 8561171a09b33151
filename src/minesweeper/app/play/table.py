"""Owns the running game: deals it, takes its moves, and keeps it stored."""

from ...engine.game import FLAG, PLAYING, READY
from ...engine.moves import CHORD, CLEAR_MARK, EASY_CLEAR, EASY_FLAG, EASY_OPEN, OPEN, SET_FLAG
from ...engine.record import HELPED
from ...engine.slices import finish
from ..game.board_choice import Choice
from ..game.modes import PLAYED_ON, STAND_IN
from ..game.session import Session
from ..game.setup import board_setup
from ..runtime.signal import Signal
from .signing import Signing
from .tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...engine.board import Board
    from ...engine.moves import Move
    from ...engine.slices import Progress
    from ..game.setup import Setup
    from ..runtime.ports import World
    from ..storage.profile import Profile
    from ..storage.saves import Save
    from .ending import Ending

_AS_EASY_STEP = {OPEN: EASY_OPEN, SET_FLAG: EASY_FLAG, CLEAR_MARK: EASY_CLEAR}


class Table:
    def __init__(self, profile: "Profile", world: "World") -> None:
        self._profile = profile
        self._saves = profile.saves
        self._world = world
        self._tally = Tally(profile, world)
        self.choice = Choice(profile.settings, world.today)
        self.signing = Signing(profile.records)
        self.session: Session | None = None
        self.ending: Ending | None = None  # of the last game to end
        self._has_dropped = False  # game, as of the last deal
        self._has_opened = False  # a cell, since then
        self._kept = ""  # the daily game that New game has just put aside
        self.dealt: Signal[[Session]] = Signal()
        self.started: Signal[[Session]] = Signal()  # its first cell is about to open
        self.moved: Signal[[Session, int, int, list[int]]] = Signal()  # kind, cell, changed
        self.changed: Signal[[Session]] = Signal()  # its pause, ranking or flag mode
        self.ended: Signal[[Ending]] = Signal()
        self.recalled: Signal[[Ending]] = Signal()  # its finished field is on show again
        self.counted = self._tally.counted
        self.gone: Signal[[str]] = Signal()  # another tab has the game; with the words for that

    @property
    def takes_moves(self) -> bool:
        return self.session is not None and self.session.status in (READY, PLAYING)

    @property
    def offers_undo(self) -> bool:
        return bool(self._kept) or (self._has_dropped and not self._has_opened)

    @property
    def streak_is_at_stake(self) -> bool:
        session = self.session
        return session is not None and session.ranked and self._tally.is_days_attempt(session)

    def new_game(self, last: Session | None = None) -> None:
        """`last` is the game on screen, if there is one."""
        if last and self._is_kept(last):
            self.choice.move_on(last.setup)
        self.begin(self.choice.take(last.setup if last else None))

    def begin(self, setup: "Setup") -> None:
        """A daily board leads back to its kept first attempt: a second would give it away."""
        self.drop()
        if setup.daily and _first_attempts(self._saves.daily(), setup):
            finish(self.opening(setup))
        else:
            self.deal(setup)

    def deal(self, setup: "Setup", board: "Board | None" = None, start: int | None = None) -> None:
        session = Session(setup, self._world.now, self._world.entropy, board)
        session.safe_start = setup.start if start is None else start
        self._tally.check_attempt(session)
        self.signing.due = None
        self._seat(session)

    def retry(self) -> None:
        if self.ending:
            ended = self.ending.session
            self.deal(ended.setup, ended.game.board, ended.record().known_start())

    def stand_in(self, cell: int) -> None:
        """Open this cell of an ordinary board, in place of one that could not be found."""
        if self.session:
            setup = self.session.setup.copy()
            setup.set_luck("")
            setup.origin = STAND_IN
            self.deal(setup)
            self.move(OPEN, cell)

    def taking_back(self) -> "Progress[None]":
        if self.ending:
            ended = self.ending.session
            yield from self._play_on(
                ended.setup,
                ended.record().board,
                ended.game.moves[:-1],
                ended.safe_start,
                ended.terms,
                ended,
            )

    def playing_from(
        self,
        board: "Board",
        moves: "list[Move]",
        start: int | None = None,
        terms: "Sequence[str]" = (),
    ) -> "Progress[None]":
        """Play on from a replay, after these moves."""
        setup = board_setup(board, terms)
        setup.origin = PLAYED_ON
        yield from self._play_on(setup, board, moves, start, terms)

    def opening(
        self, setup: "Setup", live_tabs: list[str] | None = None, borrow: bool = True
    ) -> "Progress[None]":
        """Go to the newest unfinished game from this setup that no other tab holds, or a new one.

        With `borrow`, a game that another tab holds is shown, paused, rather than a new one.
        """
        self.put_away()
        self.choice.hold(setup)
        saves = self._saves.matching(setup)
        free = [save for save in saves if not self._saves.may_be_in_use(save, live_tabs)]
        # A day has one first attempt, so coming back to its board undoes a drop.
        for save in _first_attempts(self.undoable(), setup) if setup.daily else []:
            saves = free = [save]
        session = (yield from self._saves.loading((free or saves)[0]["id"])) if saves else None
        if session and free:
            self._adopt(session)
        elif session and session.paused and borrow:
            session.borrowed = True
            self._seat(session)
        else:
            self.deal(setup)

    def take_over(self, game_id: str) -> None:
        finish(self.taking_over(game_id))

    def taking_over(self, game_id: str) -> "Progress[None]":
        """Continue a saved game from its last move, whichever tab made that."""
        session = yield from self._saves.loading(game_id)
        self.session = None
        if session:
            _unpause(session)
            self._adopt(session)
            self.changed.emit(session)
        else:
            self.gone.emit("error.record" if self._saves.exists(game_id) else "game.over_elsewhere")

    def return_to(self, session: Session) -> None:
        """The game that was on show before another screen, whether or not it has begun or ended."""
        if session.game.status == PLAYING:
            self.take_over(session.id)
        else:
            self._seat(session)
            if self.ending and self.ending.session is session:
                self.recalled.emit(self.ending)

    def anticipate(self, cell: int) -> None:
        """A press may be about to open this cell."""
        session = self.session
        if session and session.status == READY:
            session.draw_ahead(session.setup.first_cell(cell), self._starts_bare(session))

    def move(self, kind: int, cell: int, is_easy_step: bool = False) -> None:
        """The mines of a kind that is searched for must have been laid."""
        session = self.session
        assert session is not None
        if session.status == READY and kind == OPEN and session.game.can_open(cell):
            cell = session.setup.first_cell(cell)
            self._start(session, cell)
        changed = session.play(_AS_EASY_STEP[kind] if is_easy_step else kind, cell)
        if changed and kind in (OPEN, CHORD):
            self._has_opened, self._kept = True, ""
        self.moved.emit(session, kind, cell, changed)
        if session.game.over and self.still_ours():
            self._finish(session)

    def pause(self) -> None:
        if self.session and self.session.status == PLAYING:
            self.session.clock.stop()
            self._note_change(self.session)

    def resume(self) -> None:
        session = self.session
        if session and session.borrowed:
            self.take_over(session.id)
        elif session and session.paused and self.still_ours():
            session.clock.start()
            self.changed.emit(session)

    def interrupt(self) -> "Callable[[], None]":
        """Pause for a question. Return what leaves the game as it was before that."""
        was_paused = self.session is not None and self.session.paused
        self.pause()
        return self.pause if was_paused else self.resume

    def switch_mode(self) -> None:
        if self.session and self.takes_moves:
            self.session.flag_mode = not self.session.flag_mode
            self.changed.emit(self.session)

    def assist(self) -> None:
        """Help is being shown."""
        if self.session and self.takes_moves and not self.session.helped:
            self.session.ranked = False
            self.session.add_term(HELPED)
            self._note_change(self.session)

    def save(self, leaving: bool = False) -> None:
        session = self.session
        if self._has_opened and self._has_dropped:
            self._abandon_dropped()
        if session and not self._saves.is_lost(session.id, self._profile.records.has_ended):
            game = session.game
            if game.status == PLAYING or (game.status == READY and (game.flags or session.waiting)):
                self._saves.save(session, self._world.date(), leaving)
            elif game.status == READY:
                self._saves.drop(session.id)

    def put_away(self) -> None:
        """Leave the game, to be continued."""
        if self.session:
            self.session.clock.stop()
            self.save(leaving=True)
            self.session, self._kept = None, ""

    def drop(self) -> None:
        """The player chose to leave the game. It is abandoned when the next game opens a cell."""
        if self.session and self._is_kept(self.session):
            kept = self.session.id
            self.put_away()
            self._kept = kept
        session, self.session = self.session, None
        if session is None or session.game.over or self._saves.is_taken(session.id):
            return
        if session.game.status == PLAYING and not self._profile.records.has_ended(session.id):
            session.clock.stop()
            self._saves.save(session, self._world.date(), dropped=True)
            self._kept = ""
        else:
            self._saves.drop(session.id)

    def go_back(self) -> None:
        """To the start screen, with nothing held and nothing due."""
        self.choice.release()
        self.signing.due = None
        self.drop()
        self._kept = ""  # the start screen has it under Continue

    def undoable(self) -> "list[Save]":
        return self._saves.undoable(self._world.date())

    def undo_drop(self) -> None:
        left = [self._kept] if self._kept else [save["id"] for save in self.undoable()]
        if left:
            self.drop()
            self.take_over(left[0])
        else:
            self.gone.emit("game.over_elsewhere")

    def still_ours(self) -> bool:
        """Leave the game if another tab has continued or ended it."""
        session = self.session
        if session and self._saves.is_lost(session.id, self._profile.records.has_ended):
            self.session = None
            goes_on = self._saves.exists(session.id) and not self._saves.is_dropped(session.id)
            self.gone.emit("game.elsewhere" if goes_on else "game.over_elsewhere")
        return self.session is not None

    def follow_the_date(self) -> None:
        """An untouched daily board gives way to the new day's."""
        session = self.session
        if session and session.status == READY and self.choice.is_stale(session.setup):
            self.new_game(session)

    def _play_on(
        self,
        setup: "Setup",
        board: "Board",
        moves: "list[Move]",
        start: int | None,
        terms: "Sequence[str]",
        ended: Session | None = None,
    ) -> "Progress[None]":
        session = Session(setup, self._world.now, self._world.entropy, board)
        yield from session.restoring(moves, moves[-1][0] if moves else 0)
        session.counted, session.inherited = True, len(moves)
        session.terms = list(terms)
        session.add_term(HELPED)
        session.safe_start = start
        if ended:
            session.pencil, session.flag_mode = ended.pencil, ended.flag_mode
        _unpause(session)
        self._seat(session)
        self.changed.emit(session)

    def _adopt(self, session: Session) -> None:
        self._saves.save(session, self._world.date())
        self._kept = ""
        self.signing.due = None
        self._show(session)

    def _seat(self, session: Session) -> None:
        self._show(session)
        self.save()

    def _show(self, session: Session) -> None:
        self.drop()
        self.session, self._has_opened = session, False
        self._has_dropped = bool(self.undoable())
        self.dealt.emit(session)

    def _note_change(self, session: Session) -> None:
        self.changed.emit(session)
        self.save()

    def _is_kept(self, session: Session) -> bool:
        return session.game.status == PLAYING and self._tally.is_days_attempt(session)

    def _starts_bare(self, session: Session) -> bool:
        return self._profile.settings["bare_start"] and session.setup.seed is None

    def _start(self, session: Session, cell: int) -> None:
        self._tally.begin(session)
        session.bare_start = self._starts_bare(session)
        if session.game.cells[cell] == FLAG:
            session.play(CLEAR_MARK, cell)
        self.started.emit(session)

    def _finish(self, session: Session) -> None:
        self._abandon_dropped()
        self.ending = self._tally.finish(session)
        self.signing.note(self.ending)
        if session.won:
            self.choice.move_on(session.setup)
        self.ended.emit(self.ending)

    def _abandon_dropped(self) -> None:
        for save in self.undoable() if self._has_dropped else []:
            self._tally.abandon(save)
        self._has_dropped = False


def _unpause(session: Session) -> None:
    """Before it is shown: showing it paused first would style every cell twice."""
    if session.paused:
        session.clock.start()


def _first_attempts(saves: "list[Save]", daily: "Setup") -> "list[Save]":
    """A game that release 1.0.0 saved has no `begun`."""
    return [
        save
        for save in saves
        if save["setup"].get("daily") == daily.daily
        and (save.get("begun") or (save["ranked"] and save["layout"]))
    ]
