"""What goes with a step of reasoning: its cells' marks, their legend, and its words for the ear."""

from .drawing import named_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...solver.explain.steps import Step
    from ..runtime.i18n import Words

_MOST_SPOKEN = 8


def roles_in(step: "Step") -> list[tuple[str, list[int]]]:
    """A later role wins a cell."""
    return [
        ("reason", [cell for cell in step["reason"] if cell not in step["background"]]),
        ("guess", step["guess"]),
        ("mine", step["mine"]),
        ("safe", step["safe"]),
    ]


def legend_of(step: "Step") -> list[str]:
    """The marks that show in this step. A drawing of clues is explained by its words."""
    shown = {cell: role for role, cells in roles_in(step) for cell in cells}
    roles = set(shown.values()) - ({"reason"} if step.get("drawing") else set())
    moves = [("played", step["played"]), ("wrong", step["wrong"])]
    return [name for name, cells in moves if cells] + sorted(roles)


def to_reveal(step: "Step", with_move: bool = False) -> list[int]:
    """Every cell that the words speak of, the most important last.

    A proof may lie far from the move that was played, which counts only if `with_move`.
    """
    drawing = step.get("drawing", {})
    drawn = [cell for cell, _ in drawing.get("supposed", [])] + drawing.get("origin", [])
    drawn += drawing.get("broken", [])
    for region in drawing.get("regions", []):
        drawn += region["numbers"] + (region["cells"] if region["numbers"] else [region["label"]])
    groups = [cells for _, cells in roles_in(step)] + [drawn, step["focus"]]
    if with_move:
        groups += [step["wrong"], step["played"]]
    return [cell for cells in groups for cell in cells]


def place(cell: int, cols: int) -> dict[str, object]:
    """The blanks that say where a cell is."""
    return {"row": cell // cols + 1, "col": cell % cols + 1}


def spoken(step: "Step", words: "Words", cols: int, state_name: "Callable[[int], str]") -> str:
    """The step in words, with where its cells are, for the ear."""
    sentences = list(step["text"])
    roles = [
        ("played", step["played"]),
        ("wrong", step["wrong"]),
        ("focus", step["focus"] or roles_in(step)[0][1]),
    ] + roles_in(step)[1:]
    groups = [("coach.say_" + role, cells) for role, cells in roles]
    for key, cells in groups[:3] + named_in(step.get("drawing", {})) + groups[3:]:
        names = [
            ["coach.cell", dict(place(cell, cols), state=state_name(cell))]
            for cell in sorted(cells)[:_MOST_SPOKEN]
        ]
        if len(cells) > _MOST_SPOKEN:
            names.append(["coach.more", {"n": len(cells) - _MOST_SPOKEN}])
        if names:
            sentences.append([key, {"cells": names}])
    return words.paragraph(sentences)
