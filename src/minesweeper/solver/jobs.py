"""The solver's work as jobs: generators that take and give what JSON can carry.

A job yields None, or a partial result, whenever it may be paused or dropped. Each imports its own
modules, so a page that runs jobs on its own thread loads only what it uses.
"""

from ..engine.errors import InputError
from ..engine.grid import DAILY_START
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from .shapes import (
        Chances,
        DailyRequest,
        Hint,
        HintRequest,
        Job,
        JobName,
        Layout,
        NoGuessRequest,
        Part,
        Review,
        ReviewRequest,
        Seen,
        Verdict,
        VerdictRequest,
    )
    from .work import Task


def start(name: "JobName", args: object) -> "Job":
    if name not in _JOBS:
        raise InputError("solver.job", name=name)
    return _JOBS[name](args)


def _probabilities(args: "Seen") -> "Task[Chances]":
    from .odds import view_odds

    work = Work()
    odds = yield from view_odds(args["view"], args["mines"], work)
    known = odds.chances
    chances = []
    for first in range(0, len(known), 500):
        batch = known[first : first + 500]
        chances += [pair for pair in enumerate(batch, first) if pair[1] >= 0]
        if work.add(2 * len(batch)):
            yield None
    return {"exact": odds.exact, "chances": chances}


def _hint(args: "HintRequest") -> "Task[Hint]":
    from .hint import hint

    wishes = args.get("flags", []), args.get("near"), args.get("target")
    return (yield from hint(args["view"], args["mines"], *wishes))


def _verdict(args: "VerdictRequest") -> "Task[Verdict]":
    from .verdict import verdict

    wrong_flags = [] if args.get("chord") is None else args.get("wrong_flags", [])
    return (yield from verdict(args["view"], args["mines"], args["cells"], wrong_flags))


def _no_guess(args: "NoGuessRequest") -> "Generator[Part | None, None, Layout]":
    from .generate import find_layout

    layout = yield from find_layout(
        args["rows"], args["cols"], args["mines"], args["start"], args["seed"], args.get("grade")
    )
    return {"layout": layout}


def _daily(args: "DailyRequest") -> "Task[Layout]":
    from .generate import daily_board

    board = yield from daily_board(args["date"])
    return {"layout": board.layout(), "start": DAILY_START}


def _review(args: "ReviewRequest") -> "Generator[Part | None, None, Review]":
    from ..engine.record import record_from_data
    from .review import review

    return (yield from review(record_from_data(args["record"])))


_JOBS: "dict[JobName, Callable[[Any], Job]]" = {
    "probabilities": _probabilities,
    "hint": _hint,
    "verdict": _verdict,
    "no-guess": _no_guess,
    "daily": _daily,
    "review": _review,
}
