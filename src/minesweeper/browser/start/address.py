"""Acts on the page's address, and on the same parameters in an embedding page's messages."""

import json

import js

from ...app.game.parameters import is_link, setup_of
from ...engine.errors import InputError
from ..shell.dom import date, host, listen, report, today
from ..shell.embed import tell_refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.game.setup import Setup
    from ...app.runtime.lifetime import Work
    from ..board.core import Core


class Address:
    def __init__(
        self,
        core: "Core",
        open_board: "Callable[[Setup], None]",
        open_link: "Callable[[str], Work]",
        open_position: "Callable[[dict[str, str]], Work]",
        open_task: "Callable[[dict[str, str], bool], Work]",
        reopen: "Callable[[object], Work]",
    ) -> None:
        self._table = core.table
        self._settings = core.settings
        self._looks = core.looks
        self._words = core.text.words
        self._opening = core.opening
        self.leads_to_board = False
        self._open_board = open_board
        self._open_link = open_link
        self._open_position = open_position
        self._open_task = open_task
        self._reopen = reopen
        listen(js.window, "hashchange", lambda event: self._follow_link())

    async def follow(self) -> None:
        """An embedding page hears of a bad parameter too."""
        try:
            await self._follow()
        except InputError as error:
            tell_refusal(error, self._words)
            report(error)

    async def _follow(self) -> None:
        parameters = {name.strip().lower(): value for name, value in json.loads(host.parameters)}
        try:
            self._looks.appearance.follow_address(parameters)
        finally:
            self._looks.apply()
        if host.place:
            self.leads_to_board = True
            await self._reopen(json.loads(host.place))
        elif self._follow_link():
            self.leads_to_board = True
        elif "lesson" in parameters or "puzzle" in parameters or "stage" in parameters:
            self.leads_to_board = True
            await self._open_task(parameters, False)
        elif "position" in parameters:
            self.leads_to_board = True
            await self._open_position(parameters)
        elif setup := self._setup(parameters):
            self.leads_to_board = True
            self._open_board(setup)

    def configure(self, fields: dict[str, str]) -> None:
        self._looks.appearance.configure(fields)
        self._looks.apply()

    def new_game(self, fields: dict[str, str]) -> None:
        if "stage" in fields:
            self._opening.restart(self._open_task(fields, True))
        elif setup := self._setup(fields):
            self._table.choice.hold(setup)
            self._table.begin(setup)

    def _setup(self, parameters: dict[str, str]) -> "Setup | None":
        day = today() if "daily" in parameters else ""  # the time zone is slow to load
        setup = setup_of(parameters, day, self._settings["luck"], date())
        self._table.choice.is_by_address = setup is not None
        if setup and "level" in parameters and setup.level != "custom":
            self._table.choice.level = setup.level
        return setup

    def _follow_link(self) -> bool:
        fragment = js.location.hash[1:]
        if is_link(fragment):
            self._opening.restart(self._open_link(fragment))
        return is_link(fragment)
