"""Puzzles from a seed: positions out of real play, kept only if they test the pattern fairly."""

from ...engine.errors import InputError
from ...engine.rng import Rng
from ..basics.budget import Budget
from ..basics.position import UNKNOWN
from ..prove.deduction import HARD, PATTERNS
from .answers import Problem, problem_of
from .puzzle_search import Stroll
from .sequel import sequels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task
    from .answers import Puzzle

    class PuzzleRequest(TypedDict):
        pattern: str
        seed: str
        reduced: NotRequired[bool | None]  # whether a 1-1 or 1-2 is to be beside known mines
        turn: NotRequired[int | None]  # 0 to 7: which way it faces, and whether it is mirrored
        steps: NotRequired[int]  # hard steps in a row
        effort: NotRequired[int]  # the least that their proofs take in all, in numbers


_FEWEST_OPEN = 12
_CLEAR_GAP = 0.05  # between the right guesses and the rest, so that an estimate can tell them apart
_LONGEST_PROOF = 4  # links of a single-number proof, or numbers of a deep one
_MOST_EFFORT = 12  # of one hard step, where a long proof is wanted
_MOST_STEPS = 3
_TRANSPOSE, _MIRROR, _UPEND = 1, 2, 4


def find_puzzle(request: "PuzzleRequest") -> "Task[Puzzle]":
    pattern, turn = request["pattern"], request.get("turn")
    if pattern not in PATTERNS and pattern != "guess":
        raise InputError("solver.pattern", pattern=pattern, patterns=", ".join(PATTERNS))
    reduced = request.get("reduced") if pattern in ("1-1", "1-2") else None
    steps = min(max(request.get("steps", 1), 1), _MOST_STEPS) if pattern in HARD else 1
    effort = min(request.get("effort", 0), _MOST_EFFORT) if pattern in HARD else 0
    rng, work = Rng("puzzle:%s:%s" % (pattern, request["seed"])), Budget()
    while True:
        stroll = Stroll(pattern, reduced, rng, work)
        for mines in stroll.stops():
            if mines is None:
                yield
                continue
            view = stroll.position.view()
            if len("".join(view).replace("?", "")) < _FEWEST_OPEN:
                continue
            problem = yield from problem_of(view, mines)
            puzzle = (yield from problem.puzzle()) if _is_fair(problem, pattern, rng) else None
            if puzzle is None or puzzle["pattern"] != pattern:
                continue
            if steps > 1 or effort:
                is_kept = yield from _is_hard(problem, puzzle, steps, effort, rng)
            else:
                is_kept = yield from _is_short(problem, puzzle)
            if is_kept:
                return _turned(puzzle, problem, rng.below(8) if turn is None else turn)
        yield


def _is_hard(problem: Problem, puzzle: "Puzzle", steps: int, effort: int, rng: Rng) -> "Task[bool]":
    """Whether it begins so many hard steps, of so much effort. Each is the `then` of the last."""
    links = (yield from problem.proof(None, puzzle["flags"], puzzle["place"]))[1].links
    own = sum([link.effort for link in links if link.pattern in HARD])
    if own > _MOST_EFFORT:
        return False
    if steps == 1:
        return own >= effort and not (yield from _needs_cases(problem, puzzle))
    for view in (yield from sequels(problem.odds, rng, Budget())):
        later = yield from problem_of(view, puzzle["mines"])
        doubtful = [chance for chance in later.odds.chances if 0 <= chance < 1]
        if 0 < 2 * len(later.odds.safe) <= len(doubtful):
            puzzle["then"] = yield from later.puzzle()
            if (yield from _is_hard(later, puzzle["then"], steps - 1, effort - own, rng)):
                return not (yield from _needs_cases(problem, puzzle))
    return False


def _is_fair(problem: Problem, pattern: str, rng: Rng) -> bool:
    """Whether neither luck nor a habit is likely to find an answer."""
    odds, answers = problem.odds, problem.answers
    position, grid = odds.position, odds.position.grid
    if bool(odds.safe) == (pattern == "guess"):
        return False
    doubtful = [cell for cell, chance in enumerate(odds.chances) if 0 <= chance < 1]
    if (2 if pattern == "counting" else 3) * len(answers) > len(doubtful):
        return False
    if pattern == "guess":
        rest = [odds.chances[cell] for cell in doubtful if cell not in answers]
        if min(rest) < odds.lowest + _CLEAR_GAP:
            return False
    elif pattern != "counting":
        edge = [cell for cell in doubtful if position.numbers_around(cell)]
        edge += [cell for sweep in odds.sweeps for cell in sweep.mined]
        if 2 * len(answers) > len(edge) + 1:
            return False
    # The cells beside numbers lie towards the middle. Left alone, that would give answers away.
    distances = [
        (2 * (cell // grid.cols) + 1 - grid.rows) ** 2
        + (2 * (cell % grid.cols) + 1 - grid.cols) ** 2
        for cell in doubtful
    ]
    is_central = any(
        cell in answers for cell, far in zip(doubtful, distances) if far == min(distances)
    )
    return not is_central or not rng.below(12 if pattern.startswith("1-2-") else 4)


def _is_short(problem: Problem, puzzle: "Puzzle") -> "Task[bool]":
    """Whether a person could be expected to find the proof."""
    pattern, flags, place = puzzle["pattern"], puzzle["flags"], puzzle["place"]
    if pattern in ("single", "deep"):
        links = (yield from problem.proof(None, flags, place))[1].links
        if max([len(links)] + [len(link.numbers) for link in links]) > _LONGEST_PROOF:
            return False
    return pattern not in HARD or not (yield from _needs_cases(problem, puzzle))


def _needs_cases(problem: Problem, puzzle: "Puzzle") -> "Task[bool]":
    """A reply may have to prove any certain cell."""
    for cell, chance in enumerate(problem.odds.chances):
        is_proved = chance in (0, 1) and problem.odds.position.cells[cell] == UNKNOWN
        if is_proved and (yield from problem.proof([cell], puzzle["flags"], cell))[1].needs_cases:
            return True
    return False


def _turned(puzzle: "Puzzle", problem: Problem, turn: int) -> "Puzzle":
    """First so that the unknown cells lie above the puzzle's place, and then by `turn`."""
    position, place = problem.odds.position, puzzle["place"]
    cols = position.grid.cols
    near = [cell for cell in position.grid.around(place) if position.cells[cell] >= UNKNOWN]
    down = sum([cell // cols - place // cols for cell in near])
    right = sum([cell % cols - place % cols for cell in near])
    upright = 0
    if abs(right) > abs(down):
        upright, down, right = _TRANSPOSE, right, down
    upright += (_UPEND if down > 0 else 0) + (_MIRROR if right > 0 else 0)
    rows = [list(range(first, first + cols)) for first in range(0, position.grid.size, cols)]
    for flips in (upright, turn):
        if flips & _TRANSPOSE:
            rows = [list(column) for column in zip(*rows)]
        if flips & _MIRROR:
            rows = [list(reversed(row)) for row in rows]
        if flips & _UPEND:
            rows.reverse()
    return _laid_as(puzzle, rows)


def _laid_as(puzzle: "Puzzle", rows: list[list[int]]) -> "Puzzle":
    if "then" in puzzle:
        _laid_as(puzzle["then"], rows)
    text, order = "".join(puzzle["view"]), [cell for row in rows for cell in row]
    puzzle["view"] = ["".join([text[cell] for cell in row]) for row in rows]
    puzzle["flags"] = [at for at, cell in enumerate(order) if cell in puzzle["flags"]]
    puzzle["place"] = order.index(puzzle["place"])
    return puzzle
