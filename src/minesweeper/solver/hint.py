"""The next move, explained: where to look, why, and what to do."""

from .deep import prove
from .guess import best_guess
from .odds import Odds, view_odds
from .prover import Chain, Prover
from .reading import read_view
from .steps import link_steps, step
from .words import percent, say
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .work import Data, Task


def hint(view: list[str], mines: int, flags: list[int], near: int | None) -> "Task[Data]":
    work = Work()
    odds = yield from view_odds(view, mines, work)
    position = yield from read_view(view, mines, work, head_start=False)
    prover = Prover(position, flags, near, work)
    if odds.safe:
        wrong = [flag for flag in flags if odds.chances[flag] == 0]
        chain = yield from prove(prover, odds, wrong or None)
        return (yield from _deduction(prover, chain))
    if not odds.exact:
        return _hint("too-hard", "too-hard", [step([say("hint.too_hard")])])
    if odds.lowest == 1:
        return _hint("deduction", "counting", [step([say("hint.finished")])])
    return _guess(odds, (yield from best_guess(odds, work)), flags)


def _hint(kind: str, pattern: str, steps: "list[Data]") -> "Data":
    return {"kind": kind, "pattern": pattern, "steps": steps}


def _deduction(prover: Prover, chain: Chain) -> "Task[Data]":
    steps = yield from link_steps(prover, chain)
    last, proof = chain.links[-1], steps[-1]
    wrong = [cell for cell in last.safe if cell in prover.flags]
    safe = wrong or last.safe
    if chain.pattern == "counting":
        look = [say("hint.look_count")]
    else:
        look = [say("hint.look", n=len(last.numbers))]
    if wrong:
        look.insert(0, say("hint.look_flag"))
    move = say("hint.unflag" if wrong else "hint.open", n=len(safe))
    steps.insert(0, step(look, reason=last.numbers, focus=last.numbers))
    steps.append(step([move], reason=proof["reason"], focus=safe, safe=safe, mine=proof["mine"]))
    return _hint("wrong-flag" if wrong else "deduction", chain.pattern, steps)


def _guess(odds: Odds, cell: int, flags: list[int]) -> "Data":
    text = [say("hint.safest", chance=percent(odds.chances[cell]))]
    if cell in flags:
        text.append(say("hint.guess_flagged"))
    numbers = odds.position.numbers_around(cell)
    look = step([say("hint.must_guess")], reason=numbers)
    return _hint("guess", "guess", [look, step(text, reason=numbers, focus=[cell], guess=[cell])])
