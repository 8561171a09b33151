"""The banner over a field that has been won."""

from ...app.i18n import hundredths
from ..shell.dom import one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.ending import Ending
    from ...app.lifetime import Lifetime
    from ...app.table import Table
    from ..shell.text import Text


class Cheer:
    def __init__(self, table: "Table", scene: "Lifetime", text: "Text") -> None:
        self._text = text
        self._banner = one("#cheer")
        table.ended.connect(self._show)
        scene.ended.connect(lambda: show(self._banner, False))

    def _show(self, ending: "Ending") -> None:
        if ending.session.won:
            self._text.say_all(one("#cheer-title"), [ending.title()])
            self._text.say(one("#cheer-time"), "seconds", n=hundredths(ending.session.clock.ms))
            self._text.say_all(one("#cheer-gain"), ending.comparison() if ending.best else [])
            self._banner.toggleAttribute("data-best", ending.best)
            show(self._banner)
