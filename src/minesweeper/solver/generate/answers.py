"""Any position as a puzzle: what it calls for, and the reply to a cell that is opened."""

from ...engine.errors import InputError
from ..basics.budget import Budget, in_order
from ..basics.nearness import nearest
from ..basics.reading import check_cells, covered_among, read_view
from ..count.odds import Odds, view_odds
from ..count.redraw import layout_with
from ..explain.steps import link_steps, summary_step
from ..prove.deduction import HARD, PATTERNS, pair_link
from ..prove.hard import prove
from ..prove.pairs import pairs_with
from ..prove.prover import Chain, Prover
from ..review.judge import judge_guess, right_answers
from ..review.patterns import cell_patterns, easiest_pattern, hardest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task
    from ..explain.steps import Step

    class PoseRequest(TypedDict):
        view: list[str]
        mines: int
        flags: NotRequired[list[int] | None]
        near: NotRequired[int | None]

    class AnswerRequest(TypedDict):
        view: list[str]
        mines: int
        cell: int
        flags: NotRequired[list[int]]  # the puzzle's own
        near: NotRequired[int | None]  # as it was posed

    class Puzzle(TypedDict):
        view: list[str]
        mines: int
        pattern: str
        flags: list[int]  # proved mines
        place: int  # the cell to scroll to
        zone: NotRequired[list[int]]  # the covered cells that it asks about, if not all
        aim: NotRequired[int]  # the one of those that a hint is to prove
        then: NotRequired["Puzzle"]  # the next hard step on the same board

    class Answer(TypedDict):
        right: bool
        answers: list[int]
        risk: float
        best: float
        unavoidable: str  # `fifty` or `sealed`, for a right guess though another is much safer
        chances: list[tuple[int, float]]  # of the doubtful cells, if no cell is safe
        layout: list[int] | None  # mines that fit the view, with one in the cell that was wrong
        why_mine: Step | None  # if that cell is proved a mine
        mine_proof: list[Step]  # the same, a step at a time
        proof: list[Step]  # of the cell if it is safe, or else of one that is


_REACH = 3  # cells from a move, within which a safe one is in the same part of the board


class Problem:
    """A view, with its odds and its right answers."""

    def __init__(self, view: list[str], odds: Odds, answers: list[int], work: Budget) -> None:
        self.view = view
        self.odds = odds
        self.answers = answers
        self._work = work

    def puzzle(self, flags: list[int] | None = None, near: int | None = None) -> "Task[Puzzle]":
        """Of a player's own `flags` it keeps the proved. With none given, it lays its own.

        It asks about the cells around `near`, if one of them is safe.
        """
        odds, work, zone = self.odds, self._work, self._zone(near)
        asked = self._safe_in(zone)
        if asked:
            asked = yield from nearest(odds.position.grid, near, asked, len(asked), work)
            patterns = yield from cell_patterns(odds, asked, work)
            pattern = min(patterns, key=PATTERNS.index)
            near = aim = asked[patterns.index(pattern)]
        place = yield from self._place(near)
        if not asked:
            pattern = (yield from easiest_pattern(odds, place, work)) if odds.safe else "guess"
        if pattern in PATTERNS[1:] and pattern not in HARD:
            pattern = (yield from self._famous_row(asked or odds.safe)) or pattern
        if flags is None:
            flags = yield from self._easier_mines(pattern)
        puzzle: Puzzle = {
            "view": self.view,
            "mines": odds.position.mines,
            "pattern": pattern,
            "flags": in_order([flag for flag in flags if odds.chances[flag] == 1]),
            "place": place,
        }
        if asked:
            puzzle["zone"], puzzle["aim"] = zone, aim
        return puzzle

    def answer(self, cell: int, flags: list[int], near: int | None = None) -> "Task[Answer]":
        """`flags` are those that the puzzle came with, and `near` is what it was posed with."""
        odds, work = self.odds, self._work
        if not covered_among(self.view, [cell]):
            raise InputError("solver.open_cell")
        found: Answer = {
            "right": cell in self.answers,
            "answers": self.answers,
            "risk": odds.chances[cell],
            "best": odds.lowest,
            "unavoidable": "",
            "chances": [],
            "layout": None,
            "why_mine": None,
            "mine_proof": [],
            "proof": [],
        }
        if not odds.safe:
            found["chances"] = [each for each in enumerate(odds.chances) if 0 < each[1] < 1]
            if found["right"]:
                judged = yield from judge_guess(odds, [cell], found["risk"], work)
                if judged.name == "unavoidable-guess":
                    found["unavoidable"] = "fifty" if judged.fifty_fifty else "sealed"
            return found
        wanted = [cell] if found["right"] else self._safe_in(self._zone(near)) or None
        row = yield from self._famous_row(wanted or odds.safe)
        found["proof"] = yield from link_steps(*(yield from self.proof(wanted, flags, cell, row)))
        if not found["right"]:
            found["layout"] = yield from layout_with(odds.position, cell, work)
        if found["risk"] == 1:
            prover, chain = yield from self.proof(
                [cell], [at for at in flags if at != cell], cell, row
            )
            found["mine_proof"] = yield from link_steps(prover, chain)
            found["why_mine"] = yield from summary_step(prover, chain, [])
        return found

    def proof(
        self, cells: list[int] | None, flags: list[int], near: int, pattern: str | None = None
    ) -> "Task[tuple[Prover, Chain]]":
        """The simplest for any of these cells, or else any safe one; by `pattern` if it can."""
        position = yield from read_view(self.view, self.odds.position.mines, self._work, False)
        prover = Prover(position, flags, near, self._work)
        prover.preferred = pattern
        return prover, (yield from prove(prover, self.odds, cells))

    def _zone(self, near: int | None) -> list[int]:
        if near is None:
            return []
        grid = self.odds.position.grid
        row, col = divmod(near, grid.cols)
        rows = range(max(0, row - _REACH), min(grid.rows, row + _REACH + 1))
        cols = range(max(0, col - _REACH), min(grid.cols, col + _REACH + 1))
        return [r * grid.cols + c for r in rows for c in cols if self.view[r][c] == "?"]

    def _safe_in(self, cells: list[int]) -> list[int]:
        return [cell for cell in cells if self.odds.chances[cell] == 0]

    def _famous_row(self, safe: list[int]) -> "Task[str | None]":
        """A 1-2-1 or 1-2-2-1 that proves one of these cells. The most specific name wins."""
        position, wanted, rows = self.odds.position, set(safe), []
        for number in position.frontier():
            for pair in pairs_with(position, number) if position.need[number] == 2 else []:
                link = pair_link(position, *pair)
                if link.lead_in and wanted.intersection(link.safe):
                    rows.append(link.pattern)
            if self._work.add(100):
                yield
        return hardest(rows)

    def _place(self, near: int | None) -> "Task[int]":
        """A number beside the right answer that is nearest to this cell."""
        position = self.odds.position
        cell = (yield from nearest(position.grid, near, self.answers, 1, self._work))[0]
        numbers = position.numbers_around(cell) or position.frontier() or [cell]
        return (yield from nearest(position.grid, near, numbers, 1, self._work))[0]

    def _easier_mines(self, pattern: str) -> "Task[list[int]]":
        """The mines that an easier kind of reasoning than the pattern's proves."""
        if pattern == "single":
            return []
        position = self.odds.position.copy()
        if pattern in ("deep", "counting", "guess"):
            yield from Prover(position, [], None, self._work).search(None)
        if pattern in ("counting", "guess"):
            return position.mined + [cell for sweep in self.odds.sweeps for cell in sweep.mined]
        return position.mined


def problem_of(view: list[str], mines: int) -> "Task[Problem]":
    work = Budget()
    odds = yield from view_odds(view, mines, work)
    answers = yield from right_answers(odds, work)
    if answers is None:
        raise InputError("solver.too_hard")
    if not answers:
        raise InputError("hint.finished")
    return Problem(view, odds, answers, work)


def pose(request: "PoseRequest") -> "Task[Puzzle]":
    problem = yield from problem_of(request["view"], request["mines"])
    check_cells(problem.view, request.get("flags") or [])
    return (yield from problem.puzzle(request.get("flags"), request.get("near")))


def answer(request: "AnswerRequest") -> "Task[Answer]":
    problem = yield from problem_of(request["view"], request["mines"])
    flags, near = request.get("flags", []), request.get("near")
    return (yield from problem.answer(request["cell"], flags, near))
