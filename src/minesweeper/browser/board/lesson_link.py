"""The link from a pattern that the panel names to its lesson. It goes when the position changes."""

from ...app.learn.course import PUZZLES
from ..shell.dom import one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.actions import Actions
    from ..shell.text import Text
    from .stage import Stage


class LessonLink:
    def __init__(
        self, stage: "Stage", text: "Text", actions: "Actions", follow: "Callable[[str], object]"
    ) -> None:
        self._stage = stage
        self._text = text
        self._pattern = ""
        stage.position.ended.connect(lambda: self.show(None))
        actions.add({"lesson": lambda: follow(self._pattern)})

    def show(self, pattern: str | None) -> None:
        """Only in a scene that can be come back to."""
        scene = self._stage.scene
        self._pattern = pattern if pattern in PUZZLES and scene and scene.bookmark() else ""
        if self._pattern:
            title = ["lesson." + self._pattern, {}]
            self._text.say(one("#lesson-link span"), "learn.link", title=title)
        self._stage.panel.show("lesson-link", self._pattern)
