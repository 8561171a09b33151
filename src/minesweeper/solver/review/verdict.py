"""A judged move with its grounds. The verdict on a loss and the review both tell it from here."""

from ...engine.errors import InputError
from ...engine.grid import grid_of
from ..basics.budget import Budget
from ..basics.nearness import distance, nearest
from ..basics.position import Position
from ..basics.reading import check_cells, covered_among, read_view
from ..basics.sentences import say
from ..count.conflict import clash, conflict_near
from ..count.odds import Odds, view_odds
from ..explain.steps import step, summary_step
from ..explain.words import percent
from ..guess.sealed import lowest_in
from ..prove.hard import prove
from ..prove.prover import Chain, Prover
from .headlines import headlines
from .judge import Judgement, judge
from .patterns import cell_patterns, hardest
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task
    from ..basics.reading import Seen
    from ..explain.steps import Step
    from .turn import JudgementName

    class VerdictRequest(Seen):
        cells: list[int]  # the mines that the move opened
        chord: NotRequired[int | None]
        flags: NotRequired[list[int]]  # they tell which cells a chord opened
        wrong_flags: NotRequired[list[int]]
        rule: NotRequired[str]  # for guesses: `fair`, `strict`, or empty

    class Verdict(TypedDict):
        verdict: JudgementName | None
        risk: float | None
        best: float | None
        step: Step


class Grounds:
    """What backs a judgement: a proof to be told, or else one step that says it all."""

    def __init__(self, only: "Step | None" = None) -> None:
        self.only = only
        self.proof: tuple[Prover, Chain] | None = None
        self.better: int | None = None  # the cell to open instead, if that is what they show


class Hearing:
    """One move, with all that could be known before it."""

    def __init__(
        self, turn: Turn, odds: Odds, position: Position, judged: Judgement, work: Budget
    ) -> None:
        self.turn = turn
        self.odds = odds
        self.judged = judged
        self.work = work
        self._position = position  # with nothing proved yet, so that a proof tells every link

    def verdict(self, grounds: Grounds) -> "Task[Verdict]":
        opening = headlines(self.turn, self.judged, self.odds)
        if grounds.proof:
            told = yield from summary_step(grounds.proof[0], grounds.proof[1], opening)
        else:
            told = (grounds.only or step([])).copy()
            told["text"] = opening + told["text"]
        judged = self.judged
        told = self.with_move(told)
        return {"verdict": judged.name, "risk": judged.risk, "best": judged.best, "step": told}

    def with_move(self, told: "Step") -> "Step":
        told["played"], told["wrong"] = self.turn.cells, self.turn.wrong_flags
        return told

    def grounds(self) -> "Task[Grounds]":
        name = self.judged.name
        evidence = self.turn.evidence(self.odds, name)
        if evidence:
            return (yield from self._proof_of(evidence))
        if name == "provable-mine":
            return Grounds((yield from self._mine_among()))
        if name == "worse-guess" and self.judged.sealed and self.odds.safe:
            return Grounds((yield from self._safest_sealed()))
        if name in ("needless-guess", "worse-guess"):
            return (yield from self.better_move())
        if name == "unavoidable-guess":
            halves = self.judged.fifty_fifty
            text = [say("verdict.halves" if halves else "verdict.sealed")]
            return Grounds(step(text, focus=halves or self.judged.sealed))
        if name == "best-guess" and self.turn.lost:
            text = [say("verdict.lowest", best=percent(self.odds.lowest))]
            return Grounds(step(text, focus=self.turn.cells))
        if self.judged.risk == 0 and self._position.start is not None:
            return self._start(self._position.start)
        return Grounds()

    def better_move(self) -> "Task[Grounds]":
        """The nearest safe cell or, with none, the nearest of the safest guesses."""
        odds, grid, at = self.odds, self._position.grid, self.turn.at
        if self._position.start is not None:
            return self._start(self._position.start)
        if odds.safe:
            close = yield from nearest(grid, at, odds.safe, 8, self.work)
            least = distance(grid, at, close[0])
            tied = [cell for cell in close if distance(grid, at, cell) == least]
            prover, grounds = self._prover(), Grounds()
            chain = yield from prove(prover, odds, tied)
            grounds.proof = prover, chain
            grounds.better = min([cell for cell in tied if cell in chain.links[-1].safe])
            return grounds
        if not odds.exact or odds.lowest == 1:
            return Grounds()
        unknown = yield from odds.position.unknown_cells(self.work)
        cells = yield from self._nearest_with(odds.lowest, unknown)
        text = [say("verdict.safest", best=percent(odds.lowest))]
        grounds = Grounds(step(text, focus=cells, guess=cells))
        grounds.better = cells[0]
        return grounds

    def _safest_sealed(self) -> "Task[Step]":
        region = self.judged.sealed
        lowest = lowest_in(self.odds, region)
        cells = yield from self._nearest_with(lowest, region)
        return step([say("verdict.safest_sealed", best=percent(lowest))], focus=cells, guess=cells)

    def _nearest_with(self, chance: float, cells: list[int]) -> "Task[list[int]]":
        """One of the cells with this chance, and if it can be, not one that was played."""
        alike = yield from self.odds.having(chance, cells, self.work)
        close = yield from nearest(self._position.grid, self.turn.at, alike, 9, self.work)
        return ([cell for cell in close if cell not in self.turn.cells] or close)[:1]

    def _prover(self) -> Prover:
        return Prover(self._position.copy(), [], self.turn.at, self.work)

    def _start(self, cell: int) -> Grounds:
        grounds = Grounds(step([say("verdict.start")], focus=[cell], safe=[cell]))
        grounds.better = cell
        return grounds

    def _proof_of(self, cells: list[int]) -> "Task[Grounds]":
        """The simplest proof that a move was wrong; for a safe one, that of its hardest cell."""
        prover, grounds = self._prover(), Grounds()
        if self.judged.name == "safe":
            patterns = yield from cell_patterns(self.odds, cells, self.work)
            prover.preferred = hardest(patterns)
            cells = [cell for cell, its in zip(cells, patterns) if its == prover.preferred]
        grounds.proof = prover, (yield from prove(prover, self.odds, cells))
        return grounds

    def _mine_among(self) -> "Task[Step]":
        """Why the cells of a chord cannot all be safe, though none is proved a mine."""
        trial, cells = self._position.copy(), self.turn.cells
        numbers = trial.frontier()[:]
        trial.mark(cells, [])
        if not (yield from clash(trial, numbers, self.work)):
            return step(
                [say("verdict.count_clashes", mines=trial.mines)], reason=numbers, focus=cells
            )
        seeds = sorted({number for cell in cells for number in trial.numbers_around(cell)})
        numbers = yield from conflict_near(trial, seeds, self.work)
        return step(
            [say("verdict.numbers_clash", n=len(numbers))], reason=numbers, focus=numbers + cells
        )


def hear(view: list[str], mines: int, start: int | None, turn: Turn) -> "Task[Hearing]":
    """`view` is from before the move."""
    work = Budget()
    odds = yield from view_odds(view, mines, work, start=start)
    judged = yield from judge(odds, turn, work)
    if turn.rule:  # the mines may have moved from under a flag that was right
        turn.wrong_flags = [flag for flag in turn.wrong_flags if not odds.chances[flag]]
    position = yield from read_view(view, mines, work, head_start=False)
    position.guarantee(start)
    return Hearing(turn, odds, position, judged, work)


def verdict(request: "VerdictRequest") -> "Task[Verdict]":
    turn = _losing_turn(request)
    hearing = yield from hear(request["view"], request["mines"], request.get("start"), turn)
    return (yield from hearing.verdict((yield from hearing.grounds())))


def _losing_turn(request: "VerdictRequest") -> Turn:
    """A chord opens all that its flags leave. If those are not given, the mines stand for it."""
    view, hit = request["view"], request["cells"]
    chord, flags = request.get("chord"), request.get("flags")
    if not hit:
        raise InputError("solver.cell", last=grid_of(view).size - 1, cell="[]")
    turn = Turn(hit[0] if chord is None else chord, covered_among(view, hit), True)
    turn.rule = request.get("rule", "")
    if chord is not None:
        check_cells(view, [chord] + request.get("wrong_flags", []))
        turn.wrong_flags = turn.trusted_flags = request.get("wrong_flags", [])
        if flags is not None:
            around = covered_among(view, grid_of(view).around(chord))
            turn.cells = [cell for cell in around if cell not in flags]
            turn.trusted_flags = [cell for cell in around if cell in flags]
    return turn
