"""Choosing the key moments of a game, and the one that mattered most."""

from ..basics.sentences import say
from ..explain.words import percent
from ..prove.deduction import HARD, PATTERNS
from .judge import GUESSES, MISTAKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypedDict

    from ..basics.sentences import Sentence
    from .judge import JudgedMove

    MomentKind = Literal["mistake", "guess", "find", "hesitation", "unknown"]

    class Moment(TypedDict):
        kind: MomentKind
        label: Sentence
        judged: JudgedMove


_MOST_MISTAKES = 40
_MOST_GUESSES = 20
_MOST_FINDS = 3
_MOST_PAUSES = 3
_LONG_PAUSE_MS = 3000
_LONG_PAUSE = 2.0  # times the player's pace on single numbers, as is the next
_QUICK = 1.5
_QUICK_FINDS = ("1-2", "1-2-1", "1-2-2-1", "pair")  # a hard one is a find at any speed


class _Top:
    """The heaviest few moves, heaviest first. Of equals, the earlier is kept."""

    def __init__(self, most: int) -> None:
        self.moves: list[JudgedMove] = []
        self._weights: list[float] = []
        self._most = most

    def offer(self, judged: "JudgedMove", weight: float) -> None:
        at = len(self._weights)
        while at and self._weights[at - 1] < weight:
            at -= 1
        if at < self._most:
            self._weights.insert(at, weight)
            self.moves.insert(at, judged)
            del self._weights[self._most :], self.moves[self._most :]


class Highlights:
    """Holds only the candidates, however long the game."""

    def __init__(self, size: int) -> None:
        self.pauses = _Top(_MOST_PAUSES)
        self._mistakes = _Top(_MOST_MISTAKES)
        self._guesses = _Top(_MOST_GUESSES)
        self._quickest = {pattern: _Top(1) for pattern in _QUICK_FINDS}
        self._first: dict[str, JudgedMove] = {}
        self._flagged = bytearray(size)

    def add(self, judged: "JudgedMove", cell: int) -> None:
        name, pattern, ms = judged["verdict"], judged["pattern"], judged["ms"]
        # Rounded, so that equal risks tie on every runtime.
        risk = round((judged["chance"] or 0) * 1e6)
        if name == "wrong-flag":
            if not self._flagged[cell]:  # the same flag again is the same mistake
                self._mistakes.offer(judged, 0)  # after all that could have lost the game
            self._flagged[cell] = 1
        elif name in MISTAKES:
            self._mistakes.offer(judged, 1 + risk)
        elif name in GUESSES:
            self._guesses.offer(judged, risk)
        elif pattern in HARD:
            self._first.setdefault(pattern, judged)  # those after it often reap the same thought
        elif pattern in self._quickest and ms:
            self._quickest[pattern].offer(judged, -ms)
        if ms:
            self.pauses.offer(judged, ms)

    def moments(
        self, loss: "JudgedMove | None", single: int | None
    ) -> "tuple[list[Moment], int | None]":
        """In the order of play, and the index of the one that mattered most."""
        mistakes = self._mistakes.moves
        ranked: list[tuple[MomentKind, list[JudgedMove]]] = [
            (_kind_of_loss(loss), [loss] if loss else []),
            ("mistake", [judged for judged in mistakes if judged["verdict"] != "wrong-flag"]),
            ("guess", self._guesses.moves),
            ("find", self._finds(single)),
            ("mistake", mistakes),
            ("hesitation", self._hesitations(single)),
        ]
        by_move: dict[int, Moment] = {}
        key_move = None
        for kind, moves in ranked:
            for judged in moves:
                key_move = judged["move"] if key_move is None else key_move
                if judged["move"] not in by_move:
                    label = _label(kind, judged)
                    by_move[judged["move"]] = {"kind": kind, "label": label, "judged": judged}
        order = sorted(by_move)
        key = None if key_move is None else order.index(key_move)
        return [by_move[move] for move in order], key

    def _finds(self, single: int | None) -> "list[JudgedMove]":
        """One for each pattern, hardest first."""
        found = dict(self._first)
        for pattern, top in self._quickest.items():
            if top.moves and (top.moves[0]["ms"] or 0) <= _QUICK * (single or 0):
                found[pattern] = top.moves[0]
        return [found[pattern] for pattern in reversed(PATTERNS) if pattern in found][:_MOST_FINDS]

    def _hesitations(self, single: int | None) -> "list[JudgedMove]":
        shortest = max(_LONG_PAUSE_MS, _LONG_PAUSE * (single or 0))
        return [judged for judged in self.pauses.moves if (judged["ms"] or 0) >= shortest]


def _kind_of_loss(loss: "JudgedMove | None") -> "MomentKind":
    if loss is None or loss["verdict"] is None:
        return "unknown"
    return "mistake" if loss["verdict"] in MISTAKES else "guess"


def _label(kind: "MomentKind", judged: "JudgedMove") -> "Sentence":
    seconds = "%d.%02d" % divmod((judged["ms"] or 0) // 10, 100)
    if kind == "hesitation":
        return say("moment.hesitation", seconds=seconds)
    if judged.get("spared"):
        return say("rule.moment")
    if kind != "find":
        return say(
            "moment." + (judged["verdict"] or "unknown"), chance=percent(judged["chance"] or 0)
        )
    pattern = str(judged["pattern"])
    if pattern in HARD:
        return say("moment." + pattern)
    if pattern == "pair":
        return say("moment.quick_pair", seconds=seconds)
    return say("moment.quick", pattern=say("pattern." + pattern), seconds=seconds)
