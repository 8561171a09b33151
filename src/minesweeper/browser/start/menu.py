"""The start screen's New game and Continue, and the message at the end of a game."""

import js

from ...app.i18n import DOT
from ...app.setup import setup_from_data
from ..shell.dom import document, listen, one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.forms import Save, Sentence
    from ...app.saves import Saves
    from ...app.table import Table
    from ..shell.actions import Actions
    from ..shell.screens import Screens
    from ..shell.text import Text


class Menu:
    def __init__(
        self, table: "Table", saves: "Saves", screens: "Screens", text: "Text", actions: "Actions"
    ) -> None:
        self._table = table
        self._saves = saves
        self._screens = screens
        self._text = text
        self._list = one("#saved-games")
        screens.fillers.update({"menu": self._fill, "result": self._fill_result})
        actions.add({"new-game": self._new_game, "resume": self._resume, "retry": table.retry})
        listen(js.window, "storage", self._on_storage)

    def _fill(self) -> None:
        self._text.say_all(one("#next-game"), self._table.choice.usual().description())
        self._saves.trim()
        saves = self._saves.all()
        show(one("#continue"), saves)
        show(one("#saved-game"), len(saves) == 1)
        show(self._list, len(saves) > 1)
        self._list.replaceChildren()
        for save in saves:
            option = document.createElement("option")
            option.value = save["id"]
            self._text.say_all(option, _described(save))
            self._list.append(option)
        self._text.say_all(one("#saved-game"), _described(saves[0]) if saves else [])

    def _on_storage(self, event: object) -> None:
        if self._screens.current == "menu":
            self._fill()

    def _fill_result(self) -> None:
        ending = self._table.ending
        if ending:
            self._text.say_all(one("#result-title"), ending.message()[:1])
            self._text.say_all(one("#result-message"), ending.message()[1:])
            one("[data-panel=result]").setAttribute("data-result", ending.session.game.status)

    def _new_game(self) -> None:
        table = self._table
        shown = {"game": table.session, "result": table.ending.session if table.ending else None}
        table.new_game(shown.get(self._screens.current))

    def _resume(self) -> None:
        if self._screens.current == "menu":
            self._table.take_over(self._list.value)
        else:
            self._table.resume()


def _described(save: "Save") -> "list[Sentence]":
    return setup_from_data(save["setup"]).description() + [
        DOT,
        ["seconds", {"n": save["ms"] // 1000}],
    ]
