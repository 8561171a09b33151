"""The slides that follow a puzzle's answer: whether it was right, and why."""

from ..display.steps import step_of
from ..runtime.i18n import percent
from .activity import Slide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...solver.explain.steps import Step
    from ...solver.generate.answers import Answer
    from ..runtime.i18n import Sentence

_MOST_SENTENCES = 3  # of a proof, on one slide
_FILL_A_SLIDE = ("hint.1-2-1", "hint.1-2-2-1")  # each is a whole argument


def reply_to(answer: "Answer", cell: int, flags: list[int]) -> list[Slide]:
    if not answer["proof"]:
        return [_chances(answer, cell)]
    proof = _proof(answer["proof"], flags)
    if answer["right"]:
        others = len(answer["answers"]) - 1
        text: list[Sentence] = [["task.safe", {}]]
        text += [["task.also_safe", {"n": others}]] if others else []
        return [Slide(step_of(text, focus=[cell], safe=answer["answers"]))] + proof
    why = _why_mine(answer["mine_proof"], cell, flags)
    if why and why[-1].step["safe"]:  # which has shown how to find a safe cell too
        proof = []
    for slide in proof:
        slide.title = "task.proof"
    return [counter_example(answer, cell)] + why + proof


def _why_mine(steps: "list[Step]", cell: int, flags: list[int]) -> list[Slide]:
    """A proof may settle other cells too, so it ends by pointing at the one that was chosen."""
    if not steps:
        return []
    safe = steps[-1]["safe"]
    text: list[Sentence] = [["task.so_mine", {}]]
    text += [["task.instead", {"n": len(safe)}]] if safe else []
    end = step_of(text, focus=[cell], safe=safe, mine=steps[-1]["mine"])
    slides = _proof(steps, [flag for flag in flags if flag != cell]) + [Slide(end)]
    for slide in slides:
        slide.title = "task.why_mine"
    return slides


def counter_example(answer: "Answer", cell: int) -> Slide:
    """Why a cell that is not sure to be safe is wrong, even if it happened to be."""
    text: list[Sentence] = [["task.is_mine" if answer["risk"] == 1 else "task.could_be", {}]]
    text += [["task.layout", {}]] if answer["layout"] else []
    slide = Slide(step_of(text, played=[cell]))
    slide.layout = answer["layout"] or []
    return slide


def _chances(answer: "Answer", cell: int) -> Slide:
    risk, best = answer["risk"], answer["best"]
    text: list[Sentence] = [["task.risk", {"chance": percent(risk)}]]
    if risk == 1:
        text = [["task.is_mine", {}]]
    if not answer["right"]:
        text.append(["task.safer", {"best": percent(best)}])
    elif answer["unavoidable"]:
        text.append(["task.fifty" if answer["unavoidable"] == "fifty" else "task.sealed", {}])
    else:
        text.append(["task.safest" if risk == best else "task.near_safest", {}])
    chances = answer["chances"]
    safest = [at for at, chance in chances if chance == best]
    focus, played = ([cell], []) if answer["right"] else (safest, [cell])
    slide = Slide(step_of(text, focus=focus, guess=safest, played=played))
    slide.chances = chances
    return slide


def _proof(steps: "list[Step]", flags: list[int]) -> list[Slide]:
    """A long step takes several slides. Its mines show with its argument, its safe cells last."""
    slides: list[Slide] = []
    for step in steps:
        before = slides[-1].step if slides else step_of([])
        parts = _parts(step["text"])
        for at, text in enumerate(parts):
            shown = step.copy()
            shown["text"] = text
            if at < len(parts) - 1:
                shown["safe"] = before["safe"]
                if at == 0:
                    shown["mine"] = [c for c in step["mine"] if c in flags or c in before["mine"]]
            slides.append(Slide(shown))
    return slides


def _parts(text: "list[Sentence]") -> "list[list[Sentence]]":
    for at, sentence in enumerate(text):
        if sentence[0] in _FILL_A_SLIDE:
            return [text[:at], [sentence], text[at + 1 :]]
    return [part for part in (text[:-_MOST_SENTENCES], text[-_MOST_SENTENCES:]) if part]
