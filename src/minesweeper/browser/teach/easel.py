"""Draws a page of a lesson or puzzle: its cells and marks on the field, its words in the panel."""

from ...app.display.chances import ATTRIBUTES, look_of, notes_on
from ...app.display.changed_cells import differences
from ...app.display.step_marks import place
from ..shell.dom import attribute, every, one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.learn.activity import Page, Slide
    from ...app.runtime.i18n import Sentence
    from ..board.marks import Marks
    from ..board.stage import Stage
    from ..shell.dom import Element
    from ..shell.text import Text

_MOST_SPOKEN = 30  # mines of a layout


class Easel:
    def __init__(self, stage: "Stage", marks: "Marks", text: "Text") -> None:
        self._stage = stage
        self._field = stage.field
        self._marks = marks
        self._text = text
        self._task, self._pips = one("#task"), one("#task-pips")
        self._buttons = {
            attribute(button, "data-action"): button for button in every("#task-buttons button")
        }
        stage.lifetime.ended.connect(self._clear)

    def button(self, action: str) -> "Element":
        return self._buttons[action]

    def paint(self, page: "Page", origin: int | None) -> None:
        shown, cells = self._field.game, page.cells()
        changed = differences(shown.cells, cells, shown.grid.cols)
        shown.cells, shown.flags, shown.status = cells, page.game.flags, page.game.status
        self._stage.set_status(shown.status)
        self._stage.paint(changed, origin)

    def show(self, page: "Page") -> str:
        """Return the page in words, with where its cells are, for the ear."""
        text, task, slide = self._text, self._task, page.slide
        self._stage.label(page.label)
        text.say_all(one("#task-heading"), [page.heading])
        text.say_all(one("#task-words"), slide.step["text"])
        text.say_all(one("#task-remark"), page.remark)
        task.setAttribute("data-pattern", page.pattern)
        task.toggleAttribute("data-done", page.result == "done")
        task.toggleAttribute("data-counts", slide.points_at_counter)
        task.removeAttribute("data-result")
        if page.result in ("right", "wrong"):
            task.setAttribute("data-result", page.result)
        lit, count = page.pips
        self._pips.innerHTML = "<i data-lit></i>" * lit + "<i></i>" * (count - lit)
        self._pips.setAttribute("aria-label", text.words("task.pips", n=lit, count=count))
        show(self._pips, count)
        self._offer(page)
        self._stage.panel.show("task")
        words = one("#panel-text")
        words.scrollTop = words.scrollHeight if page.remark else 0  # a small frame has no room
        mark = self._marks.speak if "hint" in self._stage.panel.parts else self._marks.show
        said = text.words("task.said", heading=page.heading) + mark(slide.step)
        return text.words("sentence_gap").join([said, text.words.paragraph(self._draw(slide))])

    def _offer(self, page: "Page") -> None:
        keys = dict(page.buttons)
        for action, button in self._buttons.items():
            show(button, action in keys)
            if action in keys:
                self._text.say(button.lastElementChild, keys[action])
                button.classList.toggle("primary", action == page.primary)
        show(one("#puzzle-kind"), page.choice)
        one("#puzzle-kind").value = page.choice

    def _draw(self, slide: "Slide") -> "list[Sentence]":
        """What is on the field besides a step's own marks. Return what to say of it."""
        field = self._field
        cells = [cell for cell, _ in slide.chances]
        looks = [look_of(chance) for _, chance in slide.chances]
        for at, name in enumerate(ATTRIBUTES):
            field.mark(name, cells, [look[at] for look in looks])
        field.annotate("task", notes_on(slide.chances))
        said: list[Sentence] = []
        if slide.step["focus"]:  # the marks then name only those
            said += self._naming("task.say_numbers", slide.step["reason"][:8])
        return said + self._naming("task.say_layout", slide.layout[: _MOST_SPOKEN + 1])

    def _naming(self, key: str, cells: list[int]) -> "list[Sentence]":
        """Too many cells are left to be read on the field."""
        cols = self._field.game.grid.cols
        places = [["cell.place", place(cell, cols)] for cell in cells]
        return [[key, {"cells": places}]] if 0 < len(cells) <= _MOST_SPOKEN else []

    def _clear(self) -> None:
        """The cells themselves go with the scene."""
        for name in ("data-pattern", "data-result", "data-counts"):
            self._task.removeAttribute(name)
