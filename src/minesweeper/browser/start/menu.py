"""The start screen's New game and Continue, and the message at the end of a game."""

import js

from ...app.game.setup import Setup
from ...app.runtime.i18n import DOT
from ...app.storage.records import table_of
from ...engine.grid import LEVEL_NAMES
from ...engine.record import RULES
from ..shell.dom import document, listen, one, root, show, today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.runtime.i18n import Sentence
    from ...app.storage.saves import Save
    from ..board.core import Core
    from ..shell.dom import Event

_LISTED_AT_FIRST = 10  # unfinished games; the rest join them when the player turns to the list


class Menu:
    def __init__(self, core: "Core", resume_saved: "Callable[[str], None]") -> None:
        table, actions = core.table, core.actions
        self._table = table
        self._profile = core.profile
        self._screens = core.screens
        self._text = core.text
        self._resume_saved = resume_saved
        self._list = one("#saved-games")
        self._most_listed: int | None = _LISTED_AT_FIRST
        for kind in ("focus", "pointerdown"):
            listen(self._list, kind, self._list_all)
        core.screens.fillers.update({"menu": self._fill, "result": self._fill_result})
        actions.add(dict.fromkeys(("play-again", "face"), self._new_game))
        actions.add({"play-" + level: self._level_button(level) for level in LEVEL_NAMES})
        actions.add({"resume": self._resume, "retry": table.retry, "undo-drop": table.undo_drop})
        listen(js.window, "storage", self._on_storage)
        listen(one("#no-guessing"), "change", self._on_switch)

    def _fill(self) -> None:
        profile, text = self._profile, self._text
        text.say_all(one("#next-game"), self._table.choice.usual().description())
        one("#no-guessing").checked = profile.settings["luck"] not in ("",) + RULES
        records = profile.records.read()
        for level in LEVEL_NAMES:
            setup = self._table.choice.at_level(level)
            best = table_of(records, setup.category)["best"]
            line = one(f"[data-action=play-{level}] small")
            if best:
                text.say(line, "level.best", n=best[0][0] // 1000)
            else:
                text.say(line, "level.shape", rows=setup.rows, cols=setup.cols)
        text.say_all(one("#daily-state"), self._daily_state())
        dropped = self._table.undoable()
        show(one("#undo"), dropped)
        is_daily = dropped and dropped[0]["ranked"] and dropped[0]["setup"].get("daily")
        text.say(one("#undo span"), "undo_daily" if is_daily else "undo_left")
        if self._screens.current != "menu":
            self._most_listed = _LISTED_AT_FIRST
        saves = profile.saves.all(most=self._most_listed)
        root.toggleAttribute("data-saved", bool(saves))
        show(one("#saved-game"), len(saves) == 1)
        root.toggleAttribute(
            "data-new", not (profile.records.totals()[0] or profile.store.text("learn"))
        )
        show(self._list, len(saves) > 1)
        self._fill_list(saves)
        self._text.say_all(one("#saved-game"), _described(saves[0]) if saves else [])

    def _fill_list(self, saves: "list[Save]") -> None:
        chosen = self._list.value if self._screens.current == "menu" else ""
        self._list.replaceChildren()
        for save in saves:
            option = document.createElement("option")
            option.value, option.selected = save["id"], save["id"] == chosen
            self._text.say_all(option, _described(save))
            self._list.append(option)

    def _list_all(self, event: object) -> None:
        if self._most_listed:
            self._most_listed = None
            self._fill_list(self._profile.saves.all())

    def _daily_state(self) -> "list[Sentence]":
        outcomes = self._profile.daily_outcomes()
        if not outcomes:  # and the time zone, which is slow to load, is not needed
            return [["day.never", {}]]
        outcome, streak = outcomes.get(today(), "open"), self._profile.daily_streak(today())
        state: list[Sentence] = [["today." + outcome, {}]]
        return state + [DOT, ["today.streak", {"n": streak}]] if streak else state

    def _level_button(self, level: str) -> "Callable[[], None]":
        def play() -> None:
            self._table.choice.choose(level)
            self._table.new_game()

        return play

    def _on_switch(self, event: "Event") -> None:
        self._table.choice.choose_luck("any" if event.target.checked else "")
        self._fill()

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
        ended = table.ending.session if table.ending else None
        table.new_game(
            {"game": table.session, "result": ended, "name": ended}.get(self._screens.current)
        )

    def _resume(self) -> None:
        if self._screens.current == "menu":
            self._resume_saved(self._list.value)
        else:
            self._table.resume()


def _described(save: "Save") -> "list[Sentence]":
    return Setup.from_data(save["setup"]).description() + [
        DOT,
        ["seconds", {"n": save["ms"] // 1000}],
    ]
