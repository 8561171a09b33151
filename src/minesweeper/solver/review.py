"""Judging each move of a game against what could be known when it was made."""

from ..engine.game import COVERED, READY
from ..engine.moves import SET_FLAG
from ..engine.record import Record
from .odds import NEAR_BEST, UNLISTED, Odds, weigh
from .position import MINE, SAFE, Position
from .prover import Prover
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .shapes import Judged, Part, Review
    from .work import Task

_BATCH = 25
_LIMIT = 400_000  # for one position, of which a game has hundreds
_HESITATIONS = 3


class _Judge:
    """Follows a game. What single numbers prove is kept from move to move; it settles most."""

    def __init__(self, record: Record) -> None:
        self.values = record.board.numbers
        self.position = Position(record.board.grid, len(record.board.mines))
        self.work = Work()
        self._odds: Odds | None = None

    def see(self, opened: list[int]) -> "Task[None]":
        self._odds = None
        for cell in opened:
            self.position.mark([cell], [])
            self.position.open(cell, self.values[cell])
            if self.work.add(14):
                yield
        yield from self.position.settle(self.work)
        self.position.safe = [cell for cell in self.position.safe if self._is(cell, SAFE)]
        self.work.add(2 * len(self.position.safe))
        self.position.mined = []  # so that weighing does not list them all again at each move

    def opening(self, targets: list[int]) -> "Task[Judged]":
        doubtful = [cell for cell in targets if not self._is(cell, SAFE)]
        if not doubtful:
            return _judgement("safe", 0.0, 0.0, "single")
        odds = yield from self._weigh()
        chance, cell = max([(self._chance(cell, odds), cell) for cell in doubtful])
        best = odds.lowest if odds.exact or odds.safe else None
        if chance == 1 or all(odds.chances[cell] == 0 for cell in doubtful):
            pattern = yield from self._pattern(cell, odds)
            return _judgement("provable-mine" if chance else "safe", chance, best, pattern)
        if not odds.exact:
            return _judgement("unknown", None, best)
        return _judgement("needless-guess" if odds.safe else "forced-guess", chance, best)

    def wrong_flag(self, cell: int) -> "Task[Judged]":
        odds = yield from self._weigh()
        chance = odds.chances[cell]
        pattern = (yield from self._pattern(cell, odds)) if chance == 0 else None
        best = odds.lowest if odds.exact or odds.safe else None
        return _judgement("wrong-flag", None if chance == UNLISTED else chance, best, pattern)

    def _is(self, cell: int, state: int) -> bool:
        return self.position.cells[cell] == state

    def _chance(self, cell: int, odds: Odds) -> float:
        return 1.0 if self._is(cell, MINE) else odds.chances[cell]

    def _weigh(self) -> "Task[Odds]":
        if self._odds is None:
            self._odds = yield from weigh(self.position, self.work, _LIMIT)
        return self._odds

    def _pattern(self, cell: int, odds: Odds) -> "Task[str]":
        """The reasoning that proves a cell."""
        if self._is(cell, SAFE) or self._is(cell, MINE):
            return "single"
        chain = yield from Prover(self.position.copy(), [], cell, self.work).search({cell})
        if chain:
            return chain.pattern
        local = any(cell in sweep.safe or cell in sweep.mined for sweep in odds.sweeps)
        return "deep" if local else "counting"


def _judgement(
    name: str, chance: float | None, best: float | None, pattern: str | None = None
) -> "Judged":
    return {"move": 0, "judgement": name, "chance": chance, "best": best, "pattern": pattern}


def review(record: Record) -> "Generator[Part | None, None, Review]":
    judge, game = _Judge(record), record.replay(0)
    judged: list[Judged] = []
    thinking: list[tuple[int, int, str | None]] = []
    reported = last_opening = 0
    for index, move in enumerate(record.moves):
        if game.over:
            break
        ms, kind, cell = move
        targets = game.targets(kind, cell)
        found = None
        if targets and game.status != READY:
            found = yield from judge.opening(targets)
            thinking.append((ms - last_opening, index, found["pattern"]))
        changed = game.apply(move)
        if kind == SET_FLAG and changed and not record.board.is_mine[cell]:
            found = yield from judge.wrong_flag(cell)
        if targets and not game.over:
            last_opening = ms
            yield from judge.see([cell for cell in changed if game.cells[cell] < COVERED])
        if found:
            found["move"] = index
            judged.append(found)
        if len(judged) - reported == _BATCH:
            yield {"moves": judged[reported:]}
            reported = len(judged)
        elif judge.work.add(40):
            yield None
    if judged[reported:]:
        yield {"moves": judged[reported:]}
    return _summary(judged, thinking)


def _summary(judged: "list[Judged]", thinking: list[tuple[int, int, str | None]]) -> "Review":
    known = [found for found in judged if found["judgement"] != "unknown"]
    luck = 1.0
    for found in known:
        if found["judgement"] in ("forced-guess", "needless-guess"):
            luck *= 1 - (found["chance"] or 0)
    pauses: list[tuple[int, int]] = []
    spent: dict[str, int] = {}
    for ms, index, pattern in thinking:
        if ms and (len(pauses) < _HESITATIONS or -ms < pauses[-1][0]):
            pauses = sorted(pauses + [(-ms, index)])[:_HESITATIONS]
        if ms and pattern:
            spent[pattern] = spent.get(pattern, 0) + ms
    slowest = max([(ms, pattern) for pattern, ms in spent.items()]) if spent else None
    sound = [found for found in known if _is_sound(found)]
    return {
        "accuracy": len(sound) / len(known) if known else 1.0,
        "luck": luck,
        "slowest": {"pattern": slowest[1], "ms": slowest[0]} if slowest else None,
        "hesitations": [[index, -ms] for ms, index in pauses],
    }


def _is_sound(found: "Judged") -> bool:
    if found["judgement"] == "forced-guess":
        return (found["chance"] or 0) <= (found["best"] or 0) + NEAR_BEST
    return found["judgement"] == "safe"
