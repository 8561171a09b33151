"""Hints, a step for each press."""

from ...app.display.hints import Hint
from ...app.runtime.signal import Signal
from ...engine.game import READY
from ..shell.dom import enable, one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board.core import Core
    from ..board.parts import SharedParts


class Hints:
    def __init__(self, core: "Core", shared: "SharedParts") -> None:
        self._stage = core.stage
        self._field = core.stage.field
        self._marks = shared.marks
        self._text = core.text
        self._solver = shared.solver
        self._link = shared.lesson_link
        self._hint = Hint()
        self.asked: Signal[[]] = Signal()  # so the marks on the field are about to be a hint's
        self._asking = core.stage.position.inner()
        self._asking.ended.connect(self._on_change)
        core.actions.cancelled.connect(lambda: self._asking.end() if self._asking.busy else None)
        core.actions.add(
            {"follow-hint": self._follow, "another-hint": self.hint, "previous-hint": self._go_back}
        )

    def hint(self) -> None:
        scene = self._stage.scene
        if scene and self._only_explains_the_start():
            self._go_on()
        elif scene and not self._field.game.over:
            scene.ask_for_help(self._go_on)

    def _only_explains_the_start(self) -> bool:
        """The field shows that cell already, so this is no help that could unrank."""
        scene = self._stage.scene
        return self._field.game.status == READY and bool(scene and scene.marked_start() is not None)

    def _go_on(self) -> None:
        scene, game = self._stage.scene, self._field.game
        assert scene is not None
        self.asked.emit()
        self._stage.guard.renew()
        self._hint.presses += 1
        start = scene.safe_start() if game.status == READY else None
        if start is not None:
            self._hint.start_at(start)
        if self._hint.steps:
            self._show_step()
        elif not self._asking.busy:
            self._asking.start(self._ask(self._field.cursor, *scene.for_hint(game.flagged())))

    def explain(self, cell: int, flags: list[int]) -> None:
        """Go straight to a covered cell's proof or chance. A number gets the hint near it."""
        self._asking.end()
        if not self._field.game.over:
            self._hint.presses = 2
            self._asking.start(self._ask(cell, flags, cell))

    async def _ask(self, near: int, flags: list[int], target: int | None) -> None:
        scene = self._stage.scene
        assert scene is not None
        start = scene.marked_start()
        try:
            answer = await self._solver.hint(self._field.game, near, flags, target, start)
            self._hint.steps, self._hint.pattern = answer["steps"], answer["pattern"]
            if answer["kind"] == "chance":  # its first step is the answer
                self._hint.presses = 1
            if answer["kind"] == "guess" and scene.rule:
                answer["steps"][-1]["text"].append(["rule.hint", {}])
        except Exception:
            self._clear()
            raise
        self._show_step()

    def _go_back(self) -> None:
        self._stage.guard.renew()
        self._hint.go_back()
        self._show_step()

    def _on_change(self) -> None:
        scene, game = self._stage.scene, self._field.game
        is_in_play = self._hint.steps and scene and scene.takes_moves and not game.over
        if is_in_play and self._hint.outlasts(bytes(game.cells)):
            self._draw()
        else:
            self._clear()

    def _clear(self) -> None:
        if self._hint.steps:
            self._marks.clear()
            self._text.say_all(one("#explanation"), [])
            self._stage.panel.show("hint", False)
        self._stage.panel.show("followed", False)
        self._hint = Hint()

    def _draw(self) -> str:
        """Return the step in words, for the ear."""
        text, number, count = self._text, self._hint.number, len(self._hint.steps)
        step = self._hint.steps[number - 1]
        text.say_all(one("#explanation"), step["text"])
        text.say(one("#hint-step"), "coach.step", n=number, count=count)
        enable("previous-hint", number > 1)
        show(one("[data-action=next-hint]"), number < count)
        show(one("[data-action=follow-hint]"), self._to_open())
        self._link.show(self._hint.pattern)
        self._stage.panel.show("hint")
        if self._hint.pattern == "deep":  # its first steps too, though they draw no regions
            self._marks.make_room()
        return self._marks.show(step)

    def _to_open(self) -> list[int]:
        return self._hint.to_open() if self._stage.scene and self._stage.scene.takes_moves else []

    def _show_step(self) -> None:
        stage, to_open = self._stage, self._to_open()
        assert stage.scene is not None
        self._hint.cells = bytes(self._field.game.cells)
        if not self._only_explains_the_start():
            stage.scene.note_help()
        stage.panel.show("followed", False)
        self._text.announce(self._draw())
        stage.panel.rewind()
        cursor = to_open[0] if to_open else self._field.cursor
        # The focus goes to the field unless it is on a control that is still there.
        if one(":focus:not([hidden], [data-cell])"):
            self._field.place_cursor(cursor)
        else:
            stage.focus_cursor(cursor)

    def _follow(self) -> None:
        cells = self._hint.to_open()
        self._asking.end()
        if self._stage.scene:
            self._stage.scene.follow(cells)
        # A sheet that closed now would leave a cell under a finger that may tap again.
        self._stage.panel.show(
            "followed", self._stage.view.layout.sheet and not self._field.game.over
        )
        self._stage.focus_cursor()
