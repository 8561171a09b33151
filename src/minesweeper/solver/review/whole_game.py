"""Judging each move of a game against what could be known when it was made."""

from ...engine.game import COVERED, Game
from ...engine.record import EASY_STEPS, record_from_data
from ..basics.budget import Budget
from ..basics.position import SAFE, Position
from ..count.odds import LIMIT, Odds, view_odds, weigh
from ..pages import read_pages
from ..prove.deduction import HARD
from .judge import Judgement, judge
from .patterns import easy_pattern, hardest, turn_pattern
from .report import Report
from .turn import Turn, is_free_first_click, turn_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import NotRequired, TypedDict

    from ...engine.board import Board
    from ...engine.record import Record
    from ...engine.slices import Task
    from ..basics.budget import Advance
    from .judge import JudgedMove
    from .report import Review

    class ReviewRequest(TypedDict):
        record: object  # as `Record.to_data` gives it
        pages: NotRequired[list[str]]  # from `pages.move_pages`, in place of the record's moves
        start: NotRequired[int | None]
        summary_only: NotRequired[bool]  # no judged move is yielded

    class Part(Advance, total=False):
        """A review yields its moves too."""

        moves: list[JudgedMove]

    Finding = tuple[Judgement, str | None]  # and the move's pattern

_BATCH = 25
_LIMIT = 400_000  # for one position, of which a game has hundreds
# The review has one name for both forced guesses; its `verdict` tells them apart.
_REVIEW_NAMES = {None: "unknown", "worse-guess": "forced-guess", "best-guess": "forced-guess"}


class _Follower:
    """Follows a game. What single numbers prove is kept from move to move; it settles most."""

    def __init__(self, board: "Board", start: int | None, work: Budget) -> None:
        self.game = Game(board.grid, len(board.mines), board)
        self._values = board.numbers
        self._position = Position(board.grid, len(board.mines))
        self._position.guarantee(start)
        self._work = work
        self._odds: Odds | None = None
        self._flags: dict[int, Finding] = {}  # wrong ones, since the view last changed

    def make(self, kind: int, cell: int, opens: bool) -> "Task[None]":
        game, position = self.game, self._position
        changed = game.play(kind, cell)
        if not opens or game.over:
            return
        self._odds, self._flags = None, {}
        for opened in changed:
            if game.cells[opened] < COVERED:
                position.mark([opened], [])
                position.open(opened, self._values[opened])
            if self._work.add(14):
                yield
        yield from position.settle(self._work)

    def find(self, turn: Turn) -> "Task[Finding]":
        if not turn.flagging:
            return (yield from self._judge(turn))
        if turn.at not in self._flags:
            self._flags[turn.at] = yield from self._judge(turn)
        return self._flags[turn.at]

    def _judge(self, turn: Turn) -> "Task[Finding]":
        position, work = self._position, self._work
        if turn.lost:
            # From the bare view and with the whole budget, just as its verdict was.
            view, limit = self.game.view(), LIMIT
            odds = yield from view_odds(view, position.mines, work, limit, position.start)
        else:
            patterns = yield from self._easy_patterns(turn.cells)
            if patterns is not None:
                judged = Judgement("wrong-flag" if turn.flagging else "safe", 0.0, 0.0)
                return judged, hardest(patterns)
            odds, limit = (yield from self._weigh()), _LIMIT
        judged = yield from judge(odds, turn, work, limit)
        return judged, (yield from turn_pattern(odds, turn, judged.name, work))

    def _easy_patterns(self, safe: list[int]) -> "Task[list[str] | None]":
        """None unless easy reasoning proves them all, which saves counting the layouts."""
        patterns = []
        for cell in safe:
            if cell != self._position.start:
                pattern = yield from easy_pattern(self._position, cell, self._work)
                if pattern is None:
                    return None
                patterns.append(pattern)
        return patterns

    def _weigh(self) -> "Task[Odds]":
        position = self._position
        if self._odds is None:
            position.safe = [cell for cell in position.safe if position.cells[cell] == SAFE]
            self._odds = yield from weigh(position, self._work, _LIMIT)
        return self._odds


def review(request: "ReviewRequest") -> "Generator[Part | None, None, Review]":
    record, pages = record_from_data(request["record"]), request.get("pages")
    yield None
    work, board, start = Budget(), record.board, request.get("start")
    lots = read_pages(pages, board.grid.size) if pages else [(record.moves[:], 1.0)]
    follower, report = _Follower(board, start, work), Report(board.grid.size)
    game = follower.game
    batch: list[JudgedMove] = []
    index = last_opening = percent = 0
    done = 0.0
    for moves, share in lots:
        for ms, kind, cell in moves:
            if game.over:
                break
            turn = turn_of(game, kind, cell)
            finding = None
            if turn and not is_free_first_click(game, turn, start):
                turn.rule = record.rule
                finding = yield from follower.find(turn)
                finding = finding if _counts(finding, turn, record) else None
            opens = turn is not None and not turn.flagging
            yield from follower.make(kind, cell, opens)
            cleared = game.safe_opened / (game.safe_opened + game.safe_left)
            thinking = ms - last_opening if finding and opens else None
            if finding:
                judged = _judged(index, finding, thinking, cleared)
                report.add(judged, cell)
                if not request.get("summary_only"):
                    batch.append(judged)
            if opens:
                report.add_opening(index, ms, cleared, thinking or 0)
                last_opening = ms
            index += 1
            done += share / len(moves)
            if len(batch) == _BATCH:
                yield {"moves": batch}
                batch = []
            if int(100 * done) > percent:
                percent = int(100 * done)
                yield {"progress": percent / 100, "moves": []}  # every part has `moves`
            if work.add(100 if turn else 25):
                yield None
    if batch:
        yield {"moves": batch}
    return (yield from report.summary(game.status, work))


def _counts(finding: "Finding", turn: Turn, record: "Record") -> bool:
    """Not a flag that might have been right, nor an easy step that the game took."""
    judged, pattern = finding
    if turn.flagging:
        return judged.name is not None
    is_easy = judged.name == "safe" and pattern not in HARD
    return not (is_easy and EASY_STEPS in record.terms)


def _judged(index: int, finding: "Finding", thinking: int | None, cleared: float) -> "JudgedMove":
    judged, pattern = finding
    told: JudgedMove = {
        "move": index,
        "judgement": _REVIEW_NAMES.get(judged.name) or str(judged.name),
        "verdict": judged.name,
        "chance": judged.risk,
        "best": judged.best,
        "pattern": pattern,
        "ms": thinking,
        "cleared": cleared,
    }
    if judged.spared:
        told["spared"] = True
    return told
