"""The start screen's New game, Continue and leaderboard."""

from ..app.i18n import percent
from ..app.records import table_of
from ..app.setup import Setup, custom_setup, level_setup
from ..engine.grid import LEVEL_NAMES, level_of
from .dom import date, one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.ports import Data
    from ..app.session import Session
    from .page import Page

_NO_RECORD_SECONDS = 999


class Menu:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self.level = "beginner"  # or `custom`; never stored
        self.held: Setup | None = None  # from a URL, link or file; it holds until Back
        self._offered = ""
        page.on("menu-screen", self.refresh)
        page.on("records-screen", self._show_records)
        page.actions.update({"new-game": self._new_game, "resume": self._resume})

    def open(self, setup: Setup) -> None:
        """Go straight to a board, or to the unfinished game that began from the same one."""
        self._page.stage.clear()
        self.held = setup
        saves = self._page.profile.saves
        save = saves.latest(setup)
        session = saves.load(save["id"]) if save else None
        if save and session and not saves.may_be_in_use(save):
            self._adopt(session)
        elif session and session.paused:
            session.borrowed = True
            self._page.play.begin(session)
        else:
            self._page.play.new_game(setup)

    def take_over(self, game_id: str) -> None:
        """Continue a saved game from its last move, whichever tab made that."""
        page = self._page
        page.play.session = None
        session = page.profile.saves.load(game_id)
        if session:
            self._adopt(session)
        else:
            page.go("menu")
            page.text.notify("game.elsewhere")

    def refresh(self) -> None:
        page = self._page
        page.text.say_all(one("#next-game"), describe(self._next_setup().to_data()))
        page.profile.saves.trim()
        save = page.profile.saves.latest()
        self._offered = save["id"] if save else ""
        show(one("#continue"), save)
        if save:
            seconds = ["seconds", {"n": save["ms"] // 1000}]
            page.text.say_all(one("#saved-game"), describe(save["setup"]) + [["dot", {}], seconds])

    def _next_setup(self) -> Setup:
        if self.held:
            return self.held
        settings = self._page.settings
        custom = self.level == "custom"
        setup = custom_setup(*map(str, settings["custom"])) if custom else level_setup(self.level)
        setup.noguess = settings["noguess"]
        return setup

    def _new_game(self) -> None:
        page = self._page
        shown = {"game": page.play.session, "result": page.play.ending.session}
        last = shown.get(page.screens.current)
        page.play.new_game(
            last.setup if last and not page.options.changed_board else self._next_setup()
        )
        page.options.changed_board = False

    def _resume(self) -> None:
        if self._page.screens.current == "menu":
            self.take_over(self._offered)
        self._page.play.resume()

    def _adopt(self, session: "Session") -> None:
        self._page.profile.saves.save(session, date())
        self._page.play.begin(session)
        self._page.options.changed_board = False

    def _show_records(self) -> None:
        text, profile = self._page.text, self._page.profile
        records = profile.records.read()
        for level in LEVEL_NAMES:
            best = table_of(records, "classic/" + level)["best"]
            seconds, name = (best[0][0] // 1000, best[0][3]) if best else (_NO_RECORD_SECONDS, "")
            row = f"#leaderboard [data-level={level}] "
            text.say(one(row + ".time"), "seconds", n=seconds)
            text.say(one(row + ".holder"), "verbatim" if name else "name.anonymous", text=name)
        played, won = profile.records.totals()
        one("#played").textContent = str(played)
        one("#won").textContent = str(won)
        one("#win-rate").textContent = percent(won / played if played else 0) + "%"


def describe(setup: "Data") -> list[object]:
    """A kind of board, in a few words."""
    rows, cols, mines = setup["rows"], setup["cols"], setup["mines"]
    if setup["daily"]:
        return [["label.daily", {"date": setup["daily"]}]]
    level = level_of(rows, cols, mines)
    size = ["size", {"rows": rows, "cols": cols, "n": mines}]
    words: list[object] = [size if level == "custom" else ["level." + level, {}]]
    if setup["noguess"]:
        words += [["dot", {}], ["label.noguess_any", {}]]
    return words
