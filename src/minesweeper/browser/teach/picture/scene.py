"""The scene that shows a position beside the picture that it was read from."""

from ....app.display.steps import clash_step, step_of
from ....app.editor.positions import place_of
from ....app.input.keys import digit_on
from ...board.scene import Scene
from ...shell.dom import attribute, closest, document, every, focus, listen, one, set_aria, show
from ...shell.location import keep_place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ....app.editor.pictured import Outcome, Pictured
    from ....app.runtime.i18n import Sentence
    from ....engine.game import Game
    from ....picture.field import Frame
    from ...board.core import Core
    from ...board.parts import SharedParts
    from ...shell.dom import Event
    from ..parts import TeachParts
    from .canvas import Canvas

_SHOWN_PIXELS, _CLOSE_UP_PIXELS = 900, 240


class PictureScene(Scene):
    screen = "analysis"
    tall_panel = wordy = True
    canvas: "Canvas"
    frame: "Frame"
    _pictured: "Pictured"
    _outcome: "Outcome"

    def __init__(self, core: "Core", shared: "SharedParts", teaching: "TeachParts") -> None:
        self._stage, self._text = core.stage, core.text
        self._shared, self._teaching = shared, teaching
        self._work = core.stage.lifetime.inner()
        self._asked: int | None = None
        listen(one("#picture-answers"), "click", self._on_answer)
        listen(one("#picture-mines"), "change", self._on_total)
        listen(document, "keydown", self._on_key, capture=True)

    @property
    def is_shown(self) -> bool:
        return "picture" in self._stage.panel.parts

    async def open(self, pictured: "Pictured", canvas: "Canvas", frame: "Frame") -> None:
        outcome = await pictured.assess(self._shared.quiet_solver)
        await self._shared.ahead.prepare(pictured.grid)
        self._pictured, self.canvas, self.frame = pictured, canvas, frame
        canvas.draw(one("#picture-field"), frame["box"], _SHOWN_PIXELS)
        one("#picture-dialog").close()
        self._show(outcome)

    def take_picture_back(self) -> None:
        """From the dialog, which borrows it."""
        if self.is_shown:
            if not one("[data-part=picture] > #picture"):
                one("[data-part=picture]").append(one("#picture"))
            one("#picture").setAttribute("data-read", "done")

    def tools(self, status: str) -> list[str]:
        if not self._has_proofs:
            return ["help"]
        return ["hint", "help"] + ["probabilities"] * self._pictured.is_settled

    def act(self, intent: str, cell: int, began: float) -> None:
        pictured, outcome = self._pictured, self._outcome
        if pictured.doubts and cell not in outcome.safe + outcome.mined:
            self._stage.position.end()
            self._ask(pictured.nearest_doubt([cell]))
        elif self._has_proofs:
            self._teaching.hints.explain(cell, self._stage.field.game.flagged())
        elif pictured.mines is None:
            one("#picture-mines").focus()

    def ask_for_help(self, give: "Callable[[], None]") -> None:
        if self._has_proofs:
            give()

    def ask_to_edit(self, give: "Callable[[], None]") -> None:
        self._teaching.editor.open(self._stage.field.game, self, self)

    def bookmark(self) -> "Callable[[], object]":
        return lambda: self._show(self._outcome)

    # Beside the editor.

    @property
    def is_settled(self) -> bool:
        return self._pictured.is_settled

    def stand_by(self) -> None:
        field, grid = self._stage.field, self._pictured.grid
        is_same = (field.game.grid.rows, field.game.grid.cols) == (grid.rows, grid.cols)
        doubts = sorted(self._pictured.doubts) if is_same else []
        field.mark("data-doubt", doubts)
        field.annotate("doubt", [(["picture.note_doubt", {}], doubts)])
        self._stage.panel.show("picture")
        self.take_picture_back()

    async def take_edit(self, game: "Game") -> None:
        if self._pictured.take_edit(game):
            await self._update()
        else:
            await self._teaching.analysis.open(game)

    @property
    def _has_proofs(self) -> bool:
        return self._pictured.has_proofs(self._outcome)

    async def _update(self) -> None:
        self._show(await self._pictured.assess(self._shared.solver))

    def _show(self, outcome: "Outcome") -> None:
        stage, pictured, game = self._stage, self._pictured, self._pictured.game()
        self._outcome, self._asked = outcome, None
        stage.mount(self, game, game.status)
        # A reload forgets the picture and its doubts, so it keeps only a position that has none.
        keep_place(place_of(game, is_editing=False) if pictured.is_settled else None)
        stage.label([["analysis", {}]])
        self.stand_by()
        self._show_total()
        show(one("#picture-question"), False)
        if outcome.question is not None:
            self._say([])
            self._ask(outcome.question)
        elif outcome.clash:
            step = clash_step(outcome.clash)
            self._shared.marks.show(step)
            self._say(step["text"])
        else:
            self._answer(outcome)
        stage.panel.rewind()

    def _answer(self, outcome: "Outcome") -> None:
        pictured, teaching = self._pictured, self._teaching
        wrong = pictured.wrong_flags(outcome)
        self._say(pictured.summary(outcome))
        self._stage.field.mark("data-refuted", wrong)
        self._stage.field.annotate("refuted", [(["picture.note_wrong", {}], wrong)])
        if pictured.is_settled:
            teaching.overlay.toggle()
            for _ in range(0 if outcome.safe else 2):  # a hint's second step names the best guess
                teaching.hints.hint()
        else:
            proved = [(cell, 0.0) for cell in outcome.safe]
            proved += [(cell, 1.0) for cell in outcome.mined]
            note = "picture.some_doubts" if pictured.doubts else "picture.no_total"
            self._work.start(teaching.overlay.draw({"exact": True, "chances": proved}, note))
        self._stage.view.reveal(wrong or outcome.safe[:1])

    def _say(self, said: "list[Sentence]") -> None:
        self._text.say_all(one("#picture-answer"), said)
        self._text.announce(self._text.words.paragraph(said))

    def _show_total(self) -> None:
        pictured = self._pictured
        one("#picture-mines").value = str(pictured.mines or "")
        one("#picture").toggleAttribute("data-no-total", pictured.mines is None)
        self._text.say_all(one("#picture-total"), pictured.note_on_total())

    def _ask(self, cell: int) -> None:
        self._asked, field = cell, self._stage.field
        (left, top, right, bottom), grid = self.frame["box"], self._pictured.grid
        wide, high = (right - left) / grid.cols, (bottom - top) / grid.rows
        x, y = left + wide * (cell % grid.cols), top + high * (cell // grid.cols)
        around = [x - wide, y - high, x + 2 * wide, y + 2 * high]
        self.canvas.draw(one("#picture-cell"), around, _CLOSE_UP_PIXELS)
        self._text.say(one("#picture-ask"), "picture.ask", n=len(self._pictured.doubts))
        for button in every("#picture-answers button"):
            is_read = attribute(button, "data-answer") == str(field.game.cells[cell])
            set_aria(button, "pressed", is_read)
        show(one("#picture-question"))
        self._text.announce(
            self._shared.marks.show(step_of([["picture.ask", {"n": 1}]], focus=[cell]))
        )
        self._stage.panel.rewind()
        focus(one("#picture-answers [aria-pressed=true]"))

    def _settle(self, state: int) -> None:
        if self._asked is not None:
            cell, self._asked = self._asked, None
            self._pictured.set_cell(cell, state)
            self._work.restart(self._update())

    def _on_answer(self, event: "Event") -> None:
        button = closest(event, "[data-answer]")
        if button:
            self._settle(int(attribute(button, "data-answer")))

    def _on_key(self, event: "Event") -> None:
        if self._stage.scene is self and closest(event, "#picture-answers"):
            digit = digit_on(event.code)
            if digit and digit != "9" and not (event.ctrlKey or event.metaKey or event.altKey):
                event.preventDefault()
                self._settle(int(digit))

    def _on_total(self, event: "Event") -> None:
        self._pictured.type_total(event.target.value)
        self._work.restart(self._update())
