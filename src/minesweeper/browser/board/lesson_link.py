"""Links from the patterns that the panel names to their lessons: whatever has a `data-topic`."""

from ...app.learn.course import PUZZLES
from ..shell.dom import attribute, closest, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.dom import Event
    from ..shell.text import Text
    from .stage import Stage


class LessonLink:
    def __init__(self, stage: "Stage", text: "Text", follow: "Callable[[str], object]") -> None:
        self._stage = stage
        self._text = text
        self._follow = follow
        stage.position.ended.connect(lambda: self.show(None))
        listen(stage.panel.node, "click", self._on_click)

    def show(self, pattern: str | None) -> None:
        """Only in a scene that can be come back to."""
        scene = self._stage.scene
        is_offered = pattern in PUZZLES and scene and scene.bookmark()
        if is_offered:
            one("#lesson-link").setAttribute("data-topic", pattern)
            title = ["lesson.%s" % pattern, {}]
            self._text.say(one("#lesson-link span"), "learn.link", title=title)
        self._stage.panel.show("lesson-link", is_offered)

    def _on_click(self, event: "Event") -> None:
        link = closest(event, "[data-topic]")
        if link:
            self._follow(attribute(link, "data-topic"))
