"""One move of a review, explained a step at a time: what was played, what was better, and why."""

from ...engine.record import record_from_data
from ..basics.cell_states import game_showing
from ..basics.position import MINE
from ..basics.reading import check_cells
from ..basics.sentences import say
from ..explain.steps import link_steps, step
from .headlines import headlines
from .judge import MISTAKES, right_answers
from .patterns import turn_pattern
from .turn import is_free_first_click, turn_of
from .verdict import Grounds, Hearing, hear

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task
    from ..explain.steps import Step
    from .verdict import Verdict

    class MomentRequest(TypedDict):
        layout: str  # as in a record
        move: tuple[int, int, int]
        view: list[str]  # before the move, as are the flags
        flags: NotRequired[list[int]]
        start: NotRequired[int | None]
        rule: NotRequired[str]

    class Explained(Verdict):
        pattern: str | None
        steps: list[Step]
        better: int | None  # after a mistake, the cell to open instead
        answers: list[int] | None  # every right cell to open; None if that is too hard to tell


def moment(request: "MomentRequest") -> "Task[Explained]":
    record = record_from_data({"layout": request["layout"], "moves": [request["move"]]})
    yield
    board, (_, kind, cell) = record.board, record.moves[0]
    view, flags, start = request["view"], request.get("flags", []), request.get("start")
    check_cells(view, flags)
    game = game_showing(view, len(board.mines), flags)
    game.board = board
    turn = turn_of(game, kind, cell)
    if turn is None or is_free_first_click(game, turn, start):
        return _unjudged(step([say("moment.first" if turn else "moment.nothing")]))
    turn.rule = request.get("rule", "")
    hearing = yield from hear(view, len(board.mines), start, turn)
    if turn.flagging and hearing.judged.name is None:
        return _unjudged(step([say("moment.nothing")]))
    grounds, name = (yield from hearing.grounds()), hearing.judged.name
    verdict = yield from hearing.verdict(grounds)
    headline, *asides = headlines(turn, hearing.judged, hearing.odds)
    steps = [step([headline], focus=turn.cells)]
    steps += [step([aside], focus=turn.wrong_flags) for aside in asides]
    steps += yield from _steps(hearing, grounds, flags)
    if name in MISTAKES and grounds.better is None:
        if turn.flagging:
            grounds.better = turn.at
        else:
            grounds = yield from hearing.better_move()
            if grounds.better not in steps[-1]["safe"]:  # or it has just been proved
                steps += yield from _steps(hearing, grounds, flags)
    return {
        "verdict": name,
        "risk": verdict["risk"],
        "best": verdict["best"],
        "step": verdict["step"],
        "pattern": (yield from turn_pattern(hearing.odds, turn, name, hearing.work)),
        "steps": [hearing.with_move(each) for each in steps],
        "better": grounds.better if name in MISTAKES else None,
        "answers": (yield from right_answers(hearing.odds, hearing.work, turn.rule)),
    }


def _unjudged(only: "Step") -> "Explained":
    return {
        "verdict": None,
        "risk": None,
        "best": None,
        "step": only,
        "pattern": None,
        "steps": [only],
        "better": None,
        "answers": None,
    }


def _steps(hearing: Hearing, grounds: Grounds, flags: list[int]) -> "Task[list[Step]]":
    if not grounds.proof:
        return [grounds.only] if grounds.only else []
    prover, chain = grounds.proof
    # Flags that single numbers confirm go without saying. Harder ones are part of the lesson.
    prover.flags = {flag for flag in flags if hearing.odds.position.cells[flag] == MINE}
    steps = yield from link_steps(prover, (yield from prover.chain(chain.links[-1])))
    if grounds.better is not None:
        steps.insert(0, step([say("moment.nearest_safe")], focus=[grounds.better]))
    return steps
