"""What a judged move comes to, in words that give no better cell away."""

from ..basics.sentences import say
from ..count.odds import Odds
from ..explain.words import percent
from .judge import Judgement
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..basics.sentences import Sentence

_TRUSTING = "trusting."  # the sentences for a chord that went by a wrong flag


def headlines(turn: Turn, judged: Judgement, odds: Odds) -> "list[Sentence]":
    """One sentence, and a second for a wrong flag that the first has no room for."""
    first, flags = _headline(turn, judged, odds), turn.wrong_flags
    if not flags or turn.flagging or str(first[0]).startswith(_TRUSTING):
        return [first]
    return [first, say("verdict.wrong_flag", n=len(flags))]


def _headline(turn: Turn, judged: Judgement, odds: Odds) -> "Sentence":
    name, risk = judged.name, judged.risk
    if judged.spared:
        if name != "unavoidable-guess":
            return say("rule.spared")
        return say("rule.spared_fifty" if judged.fifty_fifty else "rule.spared_sealed")
    if turn.flagging:
        return say("verdict.flag")
    if risk is None:
        return say("verdict.too_hard")
    if name == "safe":
        return say("verdict.safe", n=len(turn.cells))
    if name == "provable-mine":
        proved = any(odds.chances[cell] == 1 for cell in turn.cells)
        return say(_mistake(turn, "provable_mine" if proved else "mine_among"), n=len(turn.cells))
    return say(_on_guess(turn, judged, odds, risk), chance=percent(risk))


def _on_guess(turn: Turn, judged: Judgement, odds: Odds, risk: float) -> str:
    is_punished = turn.rule == "strict" and turn.lost
    if judged.name == "needless-guess":
        return "rule.needless" if is_punished else _mistake(turn, "needless_guess")
    if turn.rule and not judged.forced:
        return "rule.chord_loses" if is_punished else "rule.chord"
    if turn.rule:
        return "rule.not_spared"
    if judged.name == "worse-guess":
        return _mistake(turn, "worse_sealed" if odds.safe else "worse_guess")
    if judged.name == "unavoidable-guess":
        key = "fifty_fifty" if judged.fifty_fifty else "sealed_guess"
    else:
        key = "best_guess" if risk <= odds.lowest + 1e-12 else "near_best_guess"
    return ("unlucky." if turn.lost else "verdict.") + key


def _mistake(turn: Turn, key: str) -> str:
    """If a wrong flag led to it, that is the first thing to say."""
    return (_TRUSTING if turn.wrong_flags else "verdict.") + key
