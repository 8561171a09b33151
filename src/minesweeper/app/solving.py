"""The solver's jobs as typed calls. Where a job runs is up to the function that is passed in."""

from ..solver.pages import move_pages
from .typed import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterable
    from typing import Protocol

    from ..engine.game import Game
    from ..engine.record import Record
    from ..solver import shapes

    OnPart = Callable[[shapes.Part], object] | None
    Pages = Callable[[], Iterable[str]]

    class Run(Protocol):
        def __call__(
            self, name: shapes.JobName, arguments: object, on_part: OnPart, pages: Pages = ...
        ) -> Awaitable[object]: ...


class Solver:
    """A job stops when the task that waits for it ends."""

    def __init__(self, run: "Run") -> None:
        self._run = run

    async def probabilities(self, game: "Game", start: int | None) -> "shapes.Chances":
        request: shapes.ChancesRequest = {
            "view": game.view(),
            "mines": game.mine_count,
            "start": start,
            "share_outside": True,
        }
        return cast("shapes.Chances", await self._run("probabilities", request, None))

    async def hint(
        self,
        game: "Game",
        near: int,
        flags: list[int],
        target: int | None = None,
        start: int | None = None,
    ) -> "shapes.Hint":
        request: shapes.HintRequest = {
            "view": game.view(),
            "mines": game.mine_count,
            "flags": flags,
            "near": near,
            "target": target,
            "start": start,
        }
        return cast("shapes.Hint", await self._run("hint", request, None))

    async def verdict(self, request: "shapes.VerdictRequest") -> "shapes.Verdict":
        return cast("shapes.Verdict", await self._run("verdict", request, None))

    async def ruling(self, request: "shapes.RulingRequest") -> "shapes.Ruling":
        return cast("shapes.Ruling", await self._run("ruling", request, None))

    async def no_guess(
        self, size: tuple[int, int, int], start: int, seed: str, grade: str | None
    ) -> "shapes.Layout":
        request: shapes.NoGuessRequest = {
            "rows": size[0],
            "cols": size[1],
            "mines": size[2],
            "start": start,
            "seed": seed,
            "grade": grade,
        }
        return cast("shapes.Layout", await self._run("no-guess", request, None))

    async def daily(self, date: str) -> "shapes.Layout":
        request: shapes.DailyRequest = {"date": date}
        return cast("shapes.Layout", await self._run("daily", request, None))

    async def review(self, record: "Record") -> "shapes.Review":
        request: shapes.ReviewRequest = {
            "record": {
                "layout": "/".join(record.board.layout()),
                "moves": [],
                "terms": record.terms,
            },
            "start": record.start,
            "summary_only": True,
        }
        found = await self._run("review", request, None, lambda: move_pages(record.moves))
        return cast("shapes.Review", found)

    async def moment(self, record: "Record", move: int, before: "Game") -> "shapes.Explained":
        request: shapes.MomentRequest = {
            "layout": "/".join(record.board.layout()),
            "move": record.moves[move],
            "view": before.view(),
            "flags": before.flagged(),
            "rule": record.rule,
            "start": record.start,
        }
        return cast("shapes.Explained", await self._run("moment", request, None))

    async def puzzle(self, request: "shapes.PuzzleRequest") -> "shapes.Puzzle":
        return cast("shapes.Puzzle", await self._run("puzzle", request, None))

    async def pose(self, request: "shapes.PoseRequest") -> "shapes.Puzzle":
        return cast("shapes.Puzzle", await self._run("pose", request, None))

    async def answer(self, request: "shapes.AnswerRequest") -> "shapes.Answer":
        return cast("shapes.Answer", await self._run("answer", request, None))
