"""A chain as steps for the page to show: words, and the cells to mark."""

from .position import MINE
from .prover import Chain, Prover
from .words import deep_remark, remark_on, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .links import Link
    from .shapes import Sentence, Step
    from .work import Task

_LONGEST_CHAIN = 10


def step(
    text: "list[Sentence]",
    reason: "Iterable[int]" = (),
    focus: "Iterable[int]" = (),
    safe: "Iterable[int]" = (),
    mine: "Iterable[int]" = (),
    guess: "Iterable[int]" = (),
) -> "Step":
    return {
        "text": text,
        "reason": sorted(set(reason)),
        "focus": sorted(set(focus)),
        "safe": sorted(set(safe)),
        "mine": sorted(set(mine)),
        "guess": sorted(set(guess)),
    }


def link_steps(prover: Prover, chain: Chain) -> "Task[list[Step]]":
    """One step for each link. Marks build up, so that every step shows what it rests on."""
    links = chain.links
    routine = _routine(links)
    safe = [cell for link in routine for cell in link.safe]
    mined = chain.flagged + [cell for link in routine for cell in link.mined]
    preface = [say("hint.flags_proved", n=len(chain.flagged))] if chain.flagged else []
    shown = [number for link in routine for number in link.numbers]
    shown += yield from prover.support(chain.flagged)
    steps = []
    if routine:
        text = preface + [say("hint.routine", n=len(set(safe + mined)) - len(chain.flagged))]
        steps.append(step(text, reason=shown, safe=safe, mine=mined))
        preface = []
    for link in links[len(routine) :]:
        shown += link.numbers
        for text, focus in link.lead_in:
            steps.append(step(preface + text, reason=shown, focus=focus, safe=safe, mine=mined))
            preface = []
        safe, mined = safe + link.safe, mined + link.mined
        text, focus = remark_on(prover.position, link)
        steps.append(step(preface + text, reason=shown, focus=focus, safe=safe, mine=mined))
        preface = []
        yield
    return steps


def _routine(links: "list[Link]") -> "list[Link]":
    """The first links of a chain too long to sit through. Counting rests on every known mine."""
    if links[-1].pattern == "counting":
        return links[:-1] if len(links) > 3 else []
    return links[:-5] if len(links) > _LONGEST_CHAIN else []


def summary_step(prover: Prover, chain: Chain, headline: "list[Sentence]") -> "Task[Step]":
    """A whole chain in one step, with only its last link in words."""
    last = chain.links[-1]
    reason = last.numbers + (yield from prover.support(last.premises))
    text, focus = deep_remark(last) if last.lead_in else remark_on(prover.position, last)
    mined = [cell for cell in last.premises if prover.position.cells[cell] == MINE]
    safe = [cell for cell in last.premises if prover.position.cells[cell] != MINE]
    if last.premises:
        text = [say("hint.groundwork", n=len(last.premises))] + text
    return step(
        headline + text, reason=reason, focus=focus, safe=safe + last.safe, mine=mined + last.mined
    )
