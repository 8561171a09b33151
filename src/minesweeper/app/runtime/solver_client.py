"""The solver's jobs as typed calls. Where a job runs is up to the function that is passed in."""

from ...solver.pages import move_pages
from .typing_shim import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterable
    from typing import Protocol

    from ...engine.game import Game
    from ...engine.record import Record
    from ...solver.count.certain import Certain, CertainRequest
    from ...solver.count.chances import Chances, ChancesRequest
    from ...solver.explain.hint import Hint, HintRequest
    from ...solver.generate.answers import Answer, AnswerRequest, PoseRequest, Puzzle
    from ...solver.generate.daily import Daily, DailyRequest
    from ...solver.generate.no_guess import Layout, NoGuessRequest
    from ...solver.generate.par import Par, ParRequest
    from ...solver.generate.puzzles import PuzzleRequest
    from ...solver.jobs import JobName
    from ...solver.review.moment import Explained, MomentRequest
    from ...solver.review.report import Review
    from ...solver.review.ruling import Ruling, RulingRequest
    from ...solver.review.verdict import Verdict, VerdictRequest
    from ...solver.review.whole_game import ReviewRequest

    Pages = Callable[[], Iterable[str]]

    class Run(Protocol):
        def __call__(
            self, name: JobName, arguments: object, pages: Pages = ...
        ) -> Awaitable[object]: ...


class Solver:
    """A job stops when the task that waits for it ends."""

    def __init__(self, run: "Run") -> None:
        self._run = run

    async def probabilities(self, game: "Game", start: int | None) -> "Chances":
        request: ChancesRequest = {
            "view": game.view(),
            "mines": game.mine_count,
            "start": start,
            "share_outside": True,
        }
        return cast("Chances", await self._run("probabilities", request))

    async def certain(self, view: list[str], mines: int | None) -> "Certain":
        request: CertainRequest = {"view": view, "mines": mines}
        return cast("Certain", await self._run("certain", request))

    async def hint(
        self,
        game: "Game",
        near: int,
        flags: list[int],
        target: int | None = None,
        start: int | None = None,
    ) -> "Hint":
        request: HintRequest = {
            "view": game.view(),
            "mines": game.mine_count,
            "flags": flags,
            "near": near,
            "target": target,
            "start": start,
        }
        return cast("Hint", await self._run("hint", request))

    async def verdict(self, request: "VerdictRequest") -> "Verdict":
        return cast("Verdict", await self._run("verdict", request))

    async def ruling(self, request: "RulingRequest") -> "Ruling":
        return cast("Ruling", await self._run("ruling", request))

    async def no_guess(
        self, size: tuple[int, int, int], start: int, seed: str, grade: str | None
    ) -> "Layout":
        request: NoGuessRequest = {
            "rows": size[0],
            "cols": size[1],
            "mines": size[2],
            "start": start,
            "seed": seed,
            "grade": grade,
        }
        return cast("Layout", await self._run("no-guess", request))

    async def daily(self, date: str) -> "Daily":
        request: DailyRequest = {"date": date}
        return cast("Daily", await self._run("daily", request))

    async def par(self, layout: list[str], start: int) -> "Par":
        request: ParRequest = {"layout": "/".join(layout), "start": start}
        return cast("Par", await self._run("par", request))

    async def review(self, record: "Record") -> "Review":
        request: ReviewRequest = {
            "record": {
                "layout": "/".join(record.board.layout()),
                "moves": [],
                "terms": record.terms,
            },
            "start": record.start,
            "summary_only": True,
        }
        found = await self._run("review", request, lambda: move_pages(record.moves))
        return cast("Review", found)

    async def moment(self, record: "Record", move: int, before: "Game") -> "Explained":
        request: MomentRequest = {
            "layout": "/".join(record.board.layout()),
            "move": record.moves[move],
            "view": before.view(),
            "flags": before.flagged(),
            "rule": record.rule,
            "start": record.start,
        }
        return cast("Explained", await self._run("moment", request))

    async def puzzle(self, request: "PuzzleRequest") -> "Puzzle":
        return cast("Puzzle", await self._run("puzzle", request))

    async def pose(self, request: "PoseRequest") -> "Puzzle":
        return cast("Puzzle", await self._run("pose", request))

    async def answer(self, request: "AnswerRequest") -> "Answer":
        return cast("Answer", await self._run("answer", request))
