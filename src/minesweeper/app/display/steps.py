"""Steps of reasoning that the page makes itself, in the form of the solver's."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...solver.explain.steps import Step
    from ..runtime.i18n import Sentence


def step_of(
    text: "list[Sentence]",
    reason: "Sequence[int]" = (),
    focus: "Sequence[int]" = (),
    safe: "Sequence[int]" = (),
    mine: "Sequence[int]" = (),
    guess: "Sequence[int]" = (),
    played: "Sequence[int]" = (),
    wrong: "Sequence[int]" = (),
) -> "Step":
    return {
        "text": text,
        "reason": list(reason),
        "focus": list(focus),
        "safe": list(safe),
        "mine": list(mine),
        "guess": list(guess),
        "background": [],
        "played": list(played),
        "wrong": list(wrong),
    }


def clash_step(numbers: list[int]) -> "Step":
    """For numbers that cannot all hold."""
    return step_of([["analysis.clash", {"n": len(numbers)}]], reason=numbers, focus=numbers)
