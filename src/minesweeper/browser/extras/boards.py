"""Asks the solver for no-guess and daily boards."""

from ...app.parameters import daily_setup
from ...app.setup import setup_from_data
from ...engine.board import board_from_layout
from ...engine.errors import InputError
from ..dom import host, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.session import Session
    from ..page import Page


class Boards:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._first_cell = 0
        page.actions["ordinary"] = self._play_ordinary

    def open_daily(self) -> None:
        self._page.menu.open(daily_setup(host.today()))

    async def find(self, session: "Session", cell: int) -> None:
        page, setup = self._page, session.setup
        page.stage.show_part("no-board", False)
        page.stage.field.mark("data-waiting", [cell])
        request = {
            "rows": setup.rows,
            "cols": setup.cols,
            "mines": setup.mines,
            "start": cell,
            "seed": session.seed,
            "grade": None if setup.noguess == "any" else setup.noguess,
        }
        job = ("daily", {"date": setup.daily}) if setup.daily else ("no-guess", request)
        try:
            found = await page.features["jobs"].run("board", *job)
        except InputError as error:
            self._first_cell = cell
            page.text.say(one("#no-board"), error.key, **error.details)
            page.stage.show_part("no-board")
            one("[data-action=ordinary]").hidden = bool(setup.daily)
            page.text.announce(page.words(error.key, **error.details))
            page.screens.focus(one("[data-action=ordinary]"))
            return
        finally:
            if page.play.session is session:
                page.play.waiting = False
                page.stage.field.mark("data-waiting", [])
        if found:
            session.game.board = board_from_layout(found["layout"])
            page.play.open_first(found.get("start", cell))

    def _play_ordinary(self) -> None:
        play = self._page.play
        if play.session:
            setup = setup_from_data(play.session.setup.to_data())
            setup.noguess = ""
            play.new_game(setup)
            play.open_first(self._first_cell)
            self._page.text.say(one("#board-label"), "label.ordinary")
