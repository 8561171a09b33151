"""Notes the boards that the player meets and the runs that they send, as they play."""

from ....engine.game import READY
from ...storage.met_boards import MetBoards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....engine.board import Board
    from ...game.session import Session
    from ...slots.local_store import Store


class Memory:
    """A random board is noted only once it could come back: shared, watched or played again."""

    def __init__(self, store: "Store") -> None:
        self.boards = MetBoards(store)
        self._ended: Session | None = None
        self._knew = False  # as that game ended: its review comes too late to have helped

    def on_deal(self, session: "Session") -> None:
        ended = self._ended
        if ended and ended is not session and ended.layout == session.layout:
            self.boards.note(session.layout)
        elif not session.game.over:
            self.on_play(session)

    def on_play(self, session: "Session") -> None:
        if session.setup.is_repeatable and session.game.status != READY:
            self.boards.note(_dealt_layout(session), session.id)

    def on_ending(self, session: "Session") -> None:
        if session is not self._ended:
            self._knew = self.knew(session)
            self._ended = session
            self.on_play(session)

    def knew(self, session: "Session") -> bool:
        """Whether the player had met this game's board outside it."""
        if session is self._ended:
            return self._knew
        return self.boards.has(_dealt_layout(session), but_for=session.id)

    def note_seen(self, board: "Board") -> None:
        self.boards.note(_layout_of(board))

    def has_seen(self, board: "Board") -> bool:
        return self.boards.has(_layout_of(board))

    def note_sent(self, board: "Board", place: int, ms: int) -> None:
        self.boards.note(_run_key(board, place, ms))

    def has_sent(self, board: "Board", place: int, ms: int) -> bool:
        return self.boards.has(_run_key(board, place, ms))


def _layout_of(board: "Board") -> str:
    return "/".join(board.layout())


def _dealt_layout(session: "Session") -> str:
    """A rule for guesses may have moved the mines since."""
    return session.setup.layout or session.layout


def _run_key(board: "Board", place: int, ms: int) -> str:
    return "%s %d %d" % (_layout_of(board), place, ms)
