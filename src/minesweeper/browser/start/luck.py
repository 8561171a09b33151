"""The options' one question on luck. It grows round the choice of a grade, which loads first."""

from ...engine.record import RULES
from ..shell.dom import every, listen, one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board.core import Core
    from ..shell.dom import Event


class Luck:
    def __init__(self, core: "Core") -> None:
        self._choice = core.table.choice
        self._settings = core.settings
        self._looks = core.looks
        self._shown = ""
        group, grade = one("#luck"), one("[data-option=noguess]")
        alone = grade.parentElement
        grade.setAttribute("aria-labelledby", "luck-noguess")
        one("#luck-grade").append(grade)
        alone.remove()
        one("#custom").after(group)
        show(group)
        listen(group, "change", self._on_change)
        core.looks.applied.connect(self._show)
        screens = core.screens
        screens.shown.connect(lambda: self._show() if screens.current == "options" else None)
        self._show()

    def _show(self) -> None:
        luck = self._settings["luck"]
        if luck and luck != self._shown:  # it is folded away only from the classic game
            one("#luck").open = True
        self._shown = luck
        for radio in every("input[name=luck]"):
            radio.checked = radio.value == (luck if luck in RULES or not luck else "any")

    def _on_change(self, event: "Event") -> None:
        if event.target.name == "luck":
            self._choice.choose_luck(event.target.value)
            self._looks.apply()
