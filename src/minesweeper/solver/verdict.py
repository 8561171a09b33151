"""Why a game was lost."""

from .deep import prove
from .odds import NEAR_BEST, Odds, view_odds
from .prover import Prover
from .reading import read_view
from .steps import step, summary_step
from .words import percent, say
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .shapes import Sentence, Verdict
    from .work import Task


def verdict(view: list[str], mines: int, hit: list[int], wrong_flags: list[int]) -> "Task[Verdict]":
    """`view` is from before the move that opened the mines `hit`. The worst of them is judged."""
    work = Work()
    odds = yield from view_odds(view, mines, work)
    position = yield from read_view(view, mines, work, head_start=False)
    text = [say("verdict.wrong_flag", **position.place(flag)) for flag in wrong_flags]
    prover = Prover(position, [], hit[0], work)
    proved = [cell for cell in hit if odds.chances[cell] == 1]
    if proved:
        chain = yield from prove(prover, odds, proved)
        cell = min([cell for cell in proved if cell in chain.links[-1].mined])
        text.append(say("verdict.provable_mine", **position.place(cell)))
        return {"verdict": "provable-mine", "step": (yield from summary_step(prover, chain, text))}
    if not odds.exact:
        return {"verdict": None, "step": step(text + [say("verdict.too_hard")])}
    chance, cell = max([(odds.chances[cell], cell) for cell in hit])
    text.append(say("verdict.risk", chance=percent(chance), **position.place(cell)))
    if odds.safe:
        chain = yield from prove(prover, odds, None)
        text.append(say("verdict.needless_guess"))
        return {"verdict": "needless-guess", "step": (yield from summary_step(prover, chain, text))}
    return (yield from _forced_guess(prover, odds, chance, text))


def _forced_guess(
    prover: Prover, odds: Odds, chance: float, text: "list[Sentence]"
) -> "Task[Verdict]":
    if chance <= odds.lowest + NEAR_BEST:
        safest = chance <= odds.lowest + 1e-12
        text.append(say("verdict.best_guess" if safest else "verdict.near_best_guess"))
        return {"verdict": "best-guess", "step": step(text)}
    unknown = yield from odds.position.unknown_cells(prover.work)
    safest_cells = yield from odds.having(odds.lowest, unknown, prover.work)
    better = yield from prover.nearest(safest_cells, 1)
    text.append(say("verdict.worse_guess", best=percent(odds.lowest)))
    return {"verdict": "worse-guess", "step": step(text, focus=better, guess=better)}
