"""Marks the cells of a step of reasoning, until the position changes."""

from ...app.display.drawing import attributes_of, notes_of
from ...app.display.step_marks import roles_in, spoken, to_reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from ...app.runtime.i18n import Words
    from ...solver.explain.drawing import Drawing
    from ...solver.explain.steps import Step
    from .stage import Stage

_MOVE_ROLES: "Final" = ("played", "wrong")
_TOO_SMALL, _LEGIBLE = 20, 32  # pixels of a cell


class Marks:
    def __init__(self, stage: "Stage", words: "Words") -> None:
        self._stage = stage
        self._field = stage.field
        self._words = words
        self._shown = self._has_drawn = self._has_zoomed = False
        stage.position.ended.connect(self.clear)

    def show(self, step: "Step", with_move: bool = False) -> str:
        """Return the step in words, with where its cells are, for the ear."""
        groups = roles_in(step)
        roles = {cell: role for role, cells in groups for cell in cells}
        cells = sorted(roles)
        self._shown = True
        self._field.node.toggleAttribute("data-explaining", True)
        self._field.mark("data-hint", cells, [roles[cell] for cell in cells])
        self._field.mark("data-focus", step["focus"])
        self._field.annotate("hint", [(["coach.note_" + role, {}], each) for role, each in groups])
        for role in _MOVE_ROLES:
            self._field.mark("data-" + role, step[role])
        self._field.annotate(
            "move", [(["coach.note_" + role, {}], step[role]) for role in _MOVE_ROLES]
        )
        self._draw(step.get("drawing", {}))
        self._stage.view.reveal(to_reveal(step, with_move))
        return self.speak(step)

    def speak(self, step: "Step") -> str:
        return spoken(step, self._words, self._field.game.grid.cols, self._field.state_name)

    def clear(self) -> None:
        if self._shown:
            self._shown = False
            self._field.node.toggleAttribute("data-explaining", False)
            for name in ("hint", "focus") + _MOVE_ROLES:
                self._field.mark("data-" + name, [])
            for topic in ("hint", "move"):
                self._field.annotate(topic, [])
            self._draw({})
            if self._has_zoomed:
                self._has_zoomed = False
                self._stage.view.follow_options()

    def make_room(self) -> None:
        """Beside a tall panel, a whole Expert field fits a phone only with tiny cells."""
        view, scene = self._stage.view, self._stage.scene
        if view.is_touch and view.layout.cell < _TOO_SMALL and scene and scene.tall_panel:
            self._has_zoomed = True
            view.zoom(_LEGIBLE / view.layout.cell)

    def _draw(self, drawing: "Drawing") -> None:
        if drawing:
            self.make_room()
        if drawing or self._has_drawn:
            self._has_drawn = bool(drawing)
            self._field.node.toggleAttribute("data-drawing", self._has_drawn)
            for name, values in attributes_of(drawing).items():
                self._field.mark(name, list(values), list(values.values()))
            for topic, notes in notes_of(drawing).items():
                self._field.annotate(topic, notes)
