"""The reply to a move that a lesson's step did not ask for. It is about that very move."""

from ...engine.game import FLAG
from ...engine.moves import CHORD, CLEAR_MARK, OPEN, SET_FLAG
from ..display.steps import step_of
from .activity import Slide
from .replies import counter_example

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.game import Game
    from ...solver.generate.answers import Answer
    from ..runtime.solver_client import Solver
    from .script import Cue

_GESTURES = {OPEN: "open", SET_FLAG: "flag", CHORD: "chord"}


async def correction(
    cue: "Cue", game: "Game", kind: int, cell: int, device: str, solver: "Solver"
) -> "Slide | str":
    """A slide to stop at, or the key of a remark to put under the step's own words."""
    opens = game.targets(kind, cell)
    if cue.move is None:
        return "slip.only_read"
    if cue.move == CLEAR_MARK:
        return (
            "slip.how_unflag." + device if game.cells[cue.targets[0]] == FLAG else "slip.question"
        )
    if not game.safe_opened and cell not in cue.targets:
        return "slip.start"
    if game.cells[cell] == FLAG:
        return "slip.flagged"
    if kind == CHORD and not opens and cue.move != CHORD:
        return "slip.number"
    if not (opens or game.can_open(cell)):
        if cue.move != CHORD:
            return "slip.number"
        return "slip.how_chord." + device if cell in cue.targets else "slip.other_number"
    if kind == CHORD:
        return "slip.other_number"
    if cell in cue.targets:
        return "slip.how_%s.%s" % (_GESTURES[cue.move], device)
    answer = await _judge(game, cell, solver)
    if kind != OPEN:
        return "slip.flag_" + {0.0: "safe", 1.0: "mine"}.get(answer["risk"], "unsure")
    return "slip.also_safe" if answer["risk"] == 0 else _why_not(answer, cell)


async def near_miss(game: "Game", kind: int, cell: int, solver: "Solver") -> Slide | None:
    """In a lesson's game, for a move that would lose."""
    assert game.board is not None
    is_mine = game.board.is_mine
    if not any(is_mine[target] for target in game.targets(kind, cell)):
        return None
    if kind == CHORD:
        wrong = [at for at in game.grid.around(cell) if game.cells[at] == FLAG and not is_mine[at]]
        return Slide(step_of([["slip.wrong_flag", {}]], reason=[cell], focus=wrong, wrong=wrong))
    answer = await _judge(game, cell, solver)
    why = answer["why_mine"]
    slide = Slide(why if why and len(why["text"]) == 1 else step_of([["slip.guessed", {}]]))
    slide.step["text"].insert(0, ["slip.would_lose", {}])
    slide.step["played"], slide.layout = [cell], [cell]
    return slide


async def _judge(game: "Game", cell: int, solver: "Solver") -> "Answer":
    return await solver.answer({"view": game.view(), "mines": game.mine_count, "cell": cell})


def _why_not(answer: "Answer", cell: int) -> Slide:
    why = answer["why_mine"]
    if why is None or len(why["text"]) > 1:
        return counter_example(answer, cell)
    slide = Slide(why)
    why["text"].insert(0, ["task.is_mine", {}])
    slide.step["played"] = [cell]
    return slide
