"""The solver's work as jobs: generators that take and give what JSON can carry.

A job yields None, or a partial result, whenever it may be paused or dropped. Each imports its own
modules, so a page that runs jobs on its own thread loads only what it uses.
"""

from ..engine.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, Literal

    from .basics.budget import Advance
    from .count.tracker import Tracker

    JobName = Literal[
        "probabilities",
        "certain",
        "hint",
        "verdict",
        "no-guess",
        "daily",
        "par",
        "review",
        "moment",
        "puzzle",
        "pose",
        "answer",
        "ruling",
    ]

    Job = Generator[Advance | None, None, Any]


def start(name: "JobName", args: "Any", kept: "list[Tracker] | None" = None) -> "Job":
    """Jobs that are given the same `kept`, at first empty, may spare each other work."""
    if name == "probabilities":
        from .count.chances import chances

        return chances(args, [] if kept is None else kept)
    if name == "certain":
        from .count.certain import certain

        return certain(args)
    if name == "hint":
        from .explain.hint import hint

        return hint(args)
    if name == "verdict":
        from .review.verdict import verdict

        return verdict(args)
    if name == "moment":
        from .review.moment import moment

        return moment(args)
    if name == "ruling":
        from .review.ruling import ruling

        return ruling(args)
    if name == "review":
        from .review.whole_game import review

        return review(args)
    if name == "no-guess":
        from .generate.no_guess import no_guess

        return no_guess(args)
    if name == "daily":
        from .generate.daily import daily

        return daily(args)
    if name == "par":
        from .generate.par import par

        return par(args)
    if name == "puzzle":
        from .generate.puzzles import find_puzzle

        return find_puzzle(args)
    if name == "pose":
        from .generate.answers import pose

        return pose(args)
    if name == "answer":
        from .generate.answers import answer

        return answer(args)
    raise InputError("solver.job", name=name)
