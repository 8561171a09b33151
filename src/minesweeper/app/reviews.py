"""A review's findings, as marks and sentences."""

from .i18n import hundredths, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from ..engine.record import Record
    from ..solver.shapes import Part, Review
    from .forms import Sentence

    Mark = tuple[int, str, Sentence]  # a move, its kind, and what to say of it

_MOST_MARKS = 200
_SHORTEST_HESITATION_MS = 500


def judged_marks(part: "Part", so_far: int) -> "list[Mark]":
    marks = []
    for judged in part["moves"]:
        kind = judged["judgement"]
        chances = {"chance": percent(judged["chance"] or 0), "best": percent(judged["best"] or 0)}
        if kind != "safe":
            marks.append((judged["move"], kind, ["review." + kind, chances]))
    return marks[: max(0, _MOST_MARKS - so_far)]


def hesitation_marks(found: "Review") -> "list[Mark]":
    return [
        (move, "hesitation", ["review.hesitation", {"seconds": hundredths(ms)}])
        for move, ms in found["hesitations"]
        if ms >= _SHORTEST_HESITATION_MS
    ]


def summary(found: "Review", marks: "list[Mark]") -> "list[Sentence]":
    sentences: list[Sentence] = [["review.accuracy", {"percent": percent(found["accuracy"])}]]
    guessed = any(kind.endswith("guess") for _, kind, _ in marks)
    luck = ["review.luck", {"percent": percent(found["luck"])}]
    sentences.append(luck if guessed else ["review.no_luck", {}])
    slowest = found["slowest"]
    if slowest:
        pattern: Sentence = ["pattern." + slowest["pattern"], {}]
        blanks = {"pattern": pattern, "seconds": hundredths(slowest["ms"])}
        sentences.append(["review.slowest", blanks])
    return sentences


def subject(record: "Record", move: int, game: "Game") -> tuple[int, list[int]]:
    """The cell that explains a move, and the flags to explain it with."""
    _, kind, cell = record.moves[move]
    cell, is_mine = max(0, cell), record.board.is_mine
    # Wrong flags elsewhere would draw the explanation away from this move.
    flags = [flag for flag in game.flagged() if is_mine[flag] or flag == cell]
    # A chord is explained by the mine that it hit.
    targets = game.targets(kind, cell)
    return ([target for target in targets if is_mine[target]] + targets + [cell])[0], flags
