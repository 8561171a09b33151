"""The solver's jobs as typed calls. Where a job runs is up to the function that is passed in."""

from .typed import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ..engine.game import Game
    from ..engine.record import Record
    from ..solver import shapes

    OnPart = Callable[[shapes.Part], object] | None
    Run = Callable[[shapes.JobName, object, OnPart], Awaitable[object]]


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
        self, game: "Game", near: int, flags: list[int], target: int | None = None
    ) -> "shapes.Hint":
        request: shapes.HintRequest = {
            "view": game.view(),
            "mines": game.mine_count,
            "flags": flags,
            "near": near,
            "target": target,
        }
        return cast("shapes.Hint", await self._run("hint", request, None))

    async def verdict(self, request: "shapes.VerdictRequest") -> "shapes.Verdict":
        return cast("shapes.Verdict", await self._run("verdict", request, None))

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

    async def review(self, record: "Record", on_part: "OnPart") -> "shapes.Review":
        request: shapes.ReviewRequest = {"record": record.to_data()}
        return cast("shapes.Review", await self._run("review", request, on_part))
