"""The next move, explained: where to look, why, and what to do."""

from ..basics.budget import Budget
from ..basics.reading import check_cells, covered_among, read_view
from ..basics.sentences import say
from ..count.odds import LIMIT, NEAR_BEST, Odds, view_odds
from ..guess.best_guess import best_guess
from ..guess.fifty_fifty import fifty_fifty
from ..prove.deduction import HARD
from ..prove.hard import prove
from ..prove.proof import proof_of
from ..prove.prover import Chain, Prover
from .doubt import doubt_steps
from .steps import link_steps, step
from .words import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from ...engine.slices import Task
    from ..basics.reading import Seen
    from ..prove.proof import Proof
    from .steps import Step

    class HintRequest(Seen):
        flags: NotRequired[list[int]]
        near: NotRequired[int | None]
        target: NotRequired[int | None]

    class Hint(TypedDict):
        kind: str
        pattern: str
        steps: list[Step]
        proof: Proof


_LOOKED_AT = 5  # links whose numbers the first step points to


def hint(request: "HintRequest") -> "Task[Hint]":
    """With a covered cell as its `target`, the hint is about that cell and no other."""
    view, mines, start = request["view"], request["mines"], request.get("start")
    flags, target, work = request.get("flags", []), request.get("target"), Budget()
    odds = yield from view_odds(view, mines, work, start=start)
    check_cells(view, flags)
    position = yield from read_view(view, mines, work, head_start=False)
    position.guarantee(start)
    if target is not None and target != position.start and covered_among(view, [target]):
        if odds.chances[target] not in (0, 1):
            return (yield from _doubt(odds, target, flags, work))
        # A flag on a proved mine would be taken as already explained.
        kept = [flag for flag in flags if flag != target or not odds.chances[target]]
        prover = Prover(position, kept, target, work)
        return (yield from _deduction(prover, (yield from prove(prover, odds, [target])), target))
    if position.start is not None:
        cells = [position.start]
        return _hint("deduction", "start", [step([say("hint.start")], focus=cells, safe=cells)])
    prover = Prover(position, flags, request.get("near"), work)
    if odds.safe:
        wrong = [flag for flag in flags if odds.chances[flag] == 0]
        chain = yield from prove(prover, odds, wrong or None)
        return (yield from _deduction(prover, chain))
    if not odds.exact:
        return _hint("too-hard", "too-hard", [step([say("hint.too_hard")])])
    if odds.lowest == 1:
        return _hint("deduction", "counting", [step([say("hint.finished")])])
    return (yield from _guess(odds, (yield from best_guess(odds, work)), flags, work))


def _hint(kind: str, pattern: str, steps: "list[Step]", proof: "Proof | None" = None) -> "Hint":
    return {"kind": kind, "pattern": pattern, "steps": steps, "proof": proof or []}


def _doubt(odds: Odds, cell: int, flags: list[int], work: Budget) -> "Task[Hint]":
    if not odds.exact:
        return _hint("too-hard", "too-hard", [step([say("solver.too_hard")], focus=[cell])])
    return _hint("chance", "guess", (yield from doubt_steps(odds, cell, flags, work)))


def _deduction(prover: Prover, chain: Chain, target: int | None = None) -> "Task[Hint]":
    steps = yield from link_steps(prover, chain)
    proof = yield from proof_of(prover, chain)
    last, told = chain.links[-1], steps[-1]
    safe, mined = proof[-1].get("safe", last.safe), proof[-1].get("mine", last.mined)
    if target is not None and target in last.mined:
        safe, mined = [], [target]
        while last.lead_in and target not in proof[-1].get("mine", []):
            proof.pop()  # a famous row finds its mines first
    wrong = [cell for cell in safe if cell in prover.flags]
    if target is not None and target not in wrong:
        safe, wrong = [cell for cell in safe if cell not in wrong], []
    safe = wrong or safe
    main = [link for link in chain.links if link.pattern in HARD] or chain.links[-_LOOKED_AT:]
    numbers = list({number for link in main for number in link.numbers})
    if chain.pattern == "counting":
        look = [say("hint.look_count")]
    else:
        look = [say("hint.look", n=len(numbers))]
    if wrong:
        look.insert(0, say("hint.look_flag"))
    acted_on = safe or mined
    move = say("hint.unflag" if wrong else "hint.open" if safe else "hint.flag", n=len(acted_on))
    steps.insert(0, step(look, reason=numbers, focus=numbers))
    steps.append(step([move], reason=told["reason"], focus=acted_on, safe=safe, mine=told["mine"]))
    steps[-1]["background"] = told["background"]
    return _hint("wrong-flag" if wrong else "deduction", chain.pattern, steps, proof)


def _guess(odds: Odds, cell: int, flags: list[int], work: Budget) -> "Task[Hint]":
    chance = odds.chances[cell]
    if chance == odds.lowest:
        text = [say("hint.safest", chance=percent(chance))]
    elif chance <= odds.lowest + NEAR_BEST:
        text = [say("hint.near_safest", chance=percent(chance))]
    else:
        halves = yield from fifty_fifty(odds, [cell], work, LIMIT)
        key = "hint.fifty_fifty" if halves else "hint.sealed"
        text = [say(key, chance=percent(chance))]
    if cell in flags:
        text.append(say("hint.guess_flagged"))
    numbers = odds.position.numbers_around(cell)
    look = step([say("hint.must_guess")], reason=numbers)
    return _hint("guess", "guess", [look, step(text, reason=numbers, focus=[cell], guess=[cell])])
