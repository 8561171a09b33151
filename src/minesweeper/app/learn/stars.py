"""The stars of a win on a journey or daily board, and the best that each board has had."""

from ...engine.errors import InputError
from ...engine.record import record_from_data
from ..runtime.signal import Signal
from ..slots.slot import Slot
from ..slots.validate import conforms
from .journey import STAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, TypedDict

    from ...engine.record import Record
    from ..game.session import Session
    from ..runtime.i18n import Sentence
    from ..runtime.solver_client import Solver
    from ..slots.local_store import Store

    class StarsData(TypedDict):
        version: int
        stages: dict[str, int]
        days: dict[str, list[int]]  # stars and par, by the date and time of a daily result

    class Win(TypedDict):
        stage: int  # 0 for a daily board
        day: str
        ms: int
        helped: bool
        record: dict[str, Any]

    class UnratedData(TypedDict):
        version: int
        wins: dict[str, Win]  # by the game's id


MOST = 3
_SHAPE = {"version": int, "stages": {str: {1, 2, 3}}, "days": {str: ({1, 2, 3}, int)}}


def _merge(ours: "StarsData", theirs: "StarsData") -> None:
    for stage, stars in theirs["stages"].items():
        ours["stages"][stage] = max(stars, ours["stages"].get(stage, 0))
    for day, rating in theirs["days"].items():
        ours["days"][day] = max(rating, ours["days"].get(day, rating))


STARS: "Slot[StarsData]" = Slot(
    "stars",
    lambda value: conforms(value, _SHAPE),
    lambda: {"version": 1, "stages": {}, "days": {}},
    merge=_merge,
    part="stars",
)

_WIN = {"stage": int, "day": str, "ms": int, "helped": bool, "record": dict}
# Rating takes a review, which a tab that is closed at the win has no time for.
UNRATED: "Slot[UnratedData]" = Slot(
    "unrated",
    lambda value: conforms(value, {"version": int, "wins": {str: _WIN}}),
    lambda: {"version": 1, "wins": {}},
    merge=lambda ours, theirs: ours["wins"].update(theirs["wins"]),
)


class Rating:
    """A win's stars, and what the next one needs."""

    def __init__(self, helped: bool, mistakes: int, ms: int, par: int) -> None:
        self.said: Sentence
        if helped:
            self.stars, self.said = 1, ["stars.helped", {}]
        elif mistakes:
            self.stars, self.said = 1, ["stars.mistakes", {"n": mistakes}]
        elif ms // 10 > par * 100:  # in the hundredths that the player is shown
            self.stars, self.said = 2, ["stars.slow", {"par": par}]
        else:
            self.stars, self.said = MOST, ["stars.all", {"par": par}]


class Stars:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.noted: Signal[[]] = Signal()

    def by_stage(self) -> list[int]:
        """The best of each board, from board 1."""
        stages = self._store.read(STARS)["stages"]
        return [stages.get(str(stage), 0) for stage in range(1, STAGES + 1)]

    def of_day(self, date: str, ms: int) -> list[int]:
        """The stars and par of the daily win that took this time, if they are known."""
        return self._store.read(STARS)["days"].get(_day(date, ms), [])

    async def award(
        self, session: "Session", solver: "Solver", find_par: "Callable[[], Awaitable[int]]"
    ) -> Rating:
        """Rate a win and keep its stars. The win itself is kept before any waiting."""
        setup, record = session.setup, session.record()
        win: Win = {
            "stage": setup.stage,
            "day": "" if setup.stage else _day(setup.daily, session.daily_result()[0]),
            "ms": session.clock.ms,
            "helped": session.helped,
            "record": record.to_data(),
        }
        if setup.stage:
            self._keep({str(setup.stage): 1}, {})
        self._store.update(UNRATED, lambda ours: ours["wins"].update({session.id: win}))
        return await self._rate(session.id, win, record, await find_par(), solver)

    async def catch_up(self, solver: "Solver") -> None:
        """Rate the wins that an earlier visit left unrated."""
        for game_id, win in self._store.read(UNRATED)["wins"].items():
            try:
                record = record_from_data(win["record"])
                par = await solver.par(record.board.layout(), record.start or 0)
                await self._rate(game_id, win, record, par["par"], solver)
            except InputError:  # the solver has not come, so the win waits for another visit
                continue

    async def _rate(
        self, game_id: str, win: "Win", record: "Record", par: int, solver: "Solver"
    ) -> Rating:
        mistakes = 0
        if not win["helped"]:
            counts = (await solver.review(record))["counts"]
            mistakes = counts["mistakes"] + counts["guesses"]
        rating = Rating(win["helped"], mistakes, win["ms"], par)
        if win["stage"]:
            self._keep({str(win["stage"]): rating.stars}, {})
        else:
            self._keep({}, {win["day"]: [rating.stars, par]})
        self._store.update(UNRATED, lambda ours: ours["wins"].pop(game_id, None))
        return rating

    def _keep(self, stages: dict[str, int], days: dict[str, list[int]]) -> None:
        new: StarsData = {"version": 1, "stages": stages, "days": days}
        self._store.merge(STARS, new)
        self.noted.emit()


def _day(date: str, ms: int) -> str:
    return "%s/%d" % (date, ms)
