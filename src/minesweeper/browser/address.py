"""Acts on the page's address: its parameters and a shared game in its fragment."""

import json

import js

from ..app.parameters import language_of, setup_of, theme_of
from ..engine.errors import InputError
from .dom import host, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.setup import Setup
    from .page import Page


class Address:
    def __init__(self, page: "Page") -> None:
        self._page = page
        listen(js.window, "hashchange", lambda event: self._follow_link())

    def follow(self) -> bool:
        """Return whether the address leads to a board."""
        page = self._page
        parameters = {name.strip().lower(): value for name, value in json.loads(host.parameters)}
        try:
            # One at a time, so that a bad theme is reported in the language asked for.
            for name in ("lang", "theme"):
                if name in parameters:
                    self.configure({name: parameters[name]})
            if self._follow_link():
                return True
            if "position" in parameters:
                page.use("analysis", "open_address", parameters)
                return True
            setup = self._setup(parameters)
        except InputError as error:
            page.text.refuse(error)
            return False
        if setup:
            page.menu.open(setup)
        return setup is not None

    def configure(self, fields: dict[str, str]) -> None:
        """Set the language and theme for this visit. A bad value changes neither."""
        page = self._page
        theme = theme_of(fields["theme"]) if "theme" in fields else page.options.theme
        if "lang" in fields:
            page.set_language(language_of(fields["lang"]))
        page.options.theme = theme
        page.options.apply()

    def new_game(self, fields: dict[str, str]) -> None:
        page = self._page
        setup = self._setup(fields)
        if setup:
            page.menu.held = setup
            page.play.new_game(setup)
        else:
            page.run("new-game")

    def _setup(self, parameters: dict[str, str]) -> "Setup | None":
        page = self._page
        today = host.today() if "daily" in parameters else ""  # the time zone is slow to load
        setup = setup_of(parameters, today, page.settings["noguess"])
        if setup and "level" in parameters and setup.level != "custom":
            page.menu.level = setup.level
        return setup

    def _follow_link(self) -> bool:
        fragment = js.location.hash[1:]
        ours = fragment.lower().startswith("board") or fragment.lower().startswith("replay")
        ours = ours and ("=" in fragment or "%" in fragment)
        if ours:
            self._page.use("opener", "open_link", fragment)
        return bool(ours)
