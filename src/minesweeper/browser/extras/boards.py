"""Asks the solver for no-guess and daily boards."""

from ...app.parameters import daily_setup
from ...app.setup import setup_from_data
from ...engine.board import board_from_layout
from ...engine.errors import InputError
from ..dom import host, one
from ..tasks import Once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.ports import Data
    from ...app.session import Session
    from ...app.setup import Setup
    from ..page import Page


class _Search:
    """The job for one game and first cell. It runs once, however many wait for it."""

    def __init__(self, page: "Page", session: "Session", cell: int) -> None:
        self._jobs = page.features["jobs"]
        self._session = session
        self.key = (session.id, cell)
        self.found: Data | None = None
        self.error: InputError | None = None
        self.run = Once(self._run)

    async def _run(self) -> None:
        setup = self._session.setup
        request = {
            "rows": setup.rows,
            "cols": setup.cols,
            "mines": setup.mines,
            "start": self.key[1],
            "seed": self._session.seed,
            "grade": None if setup.noguess == "any" else setup.noguess,
        }
        job = ("daily", {"date": setup.daily}) if setup.daily else ("no-guess", request)
        try:
            self.found = await self._jobs.run("board", *job)
        except InputError as error:
            self.error = error


class Boards:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._first_cell = 0
        self._search: _Search | None = None
        page.actions["ordinary"] = self._play_ordinary

    def open_daily(self) -> None:
        host.dropFragment()
        self._page.menu.open(daily_setup(host.today()))

    async def anticipate(self, session: "Session", cell: int) -> None:
        """A press comes some 80 ms before its click, which is time enough for most boards."""
        if not self._page.play.waiting and session.game.board is None:
            await self._search_for(session, cell).run()

    async def find(self, session: "Session", cell: int) -> None:
        page, setup = self._page, session.setup
        page.stage.show_part("no-board", False)
        page.stage.field.mark("data-waiting", [cell])
        search = self._search_for(session, cell)
        try:
            await search.run()
        finally:
            if page.play.session is session:
                page.play.waiting = False
                page.stage.field.mark("data-waiting", [])
        if page.play.session is not session:
            return
        if search.error:
            self._refuse(search.error, setup, cell)
        elif search.found:
            session.game.board = board_from_layout(search.found["layout"])
            page.play.open_first(setup.first_cell(cell))

    def _refuse(self, error: InputError, setup: "Setup", cell: int) -> None:
        page = self._page
        self._first_cell, self._search = cell, None
        page.text.say(one("#no-board"), error.key, **error.details)
        page.stage.show_part("no-board")
        one("[data-action=ordinary]").hidden = bool(setup.daily)
        page.text.announce(page.words(error.key, **error.details))
        page.screens.focus(one("[data-action=ordinary]"))

    def _search_for(self, session: "Session", cell: int) -> _Search:
        if self._search is None or self._search.key != (session.id, cell):
            self._search = _Search(self._page, session, cell)
        return self._search

    def _play_ordinary(self) -> None:
        play = self._page.play
        if play.session:
            setup = setup_from_data(play.session.setup.to_data())
            setup.noguess = ""
            play.new_game(setup)
            self._page.options.changed_board = True  # the next game is as asked for again
            play.open_first(self._first_cell)
            self._page.text.say(one("#board-label"), "label.ordinary")
