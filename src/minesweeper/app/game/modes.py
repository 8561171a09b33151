"""What each kind of game is: how it is dealt, ranked and counted, and what follows it."""

from ...engine.board import board_from_layout
from ..runtime.i18n import DOT, hundredths
from .daily import TRIED, WON_LATER, WON_ON_THE_DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from ...engine.board import Board
    from ..runtime.i18n import Sentence
    from ..runtime.solver_client import Solver
    from .daily import Daily
    from .setup_fields import SetupFields

    AnySetup = TypeVar("AnySetup", bound=SetupFields)


# A setup's `origin`, where the other fields do not tell the kind.
PLAYED_ON, STAND_IN = "replay", "stand-in"
# By a mode's name, the key of its words in a list. The classic game needs none.
KIND_NAMES = {
    "noguess": "label.noguess_any",
    "evil": "label.noguess_evil",
    "fair": "label.fair",
    "strict": "label.strict",
    "daily": "more.daily",
}


class Mode:
    """The classic game. The other kinds say where they differ."""

    name = "classic"  # games are compared only with others of this name
    searched = False  # whether the solver lays the mines
    laid_ahead = False  # of the first click
    counted = True
    on_leaderboard = True
    ends_with_stars = False  # which take the place of a comparison, and go in the `end` message

    def fits(self, setup: "SetupFields") -> bool:
        return True

    async def search(self, solver: "Solver", setup: "SetupFields", seed: str, cell: int) -> "Board":
        """The board of a kind that is `searched`."""
        raise NotImplementedError

    def is_rankable(self, setup: "SetupFields") -> bool:
        """A board that could be known beforehand is not."""
        return not setup.layout and setup.seed is None

    def is_first_attempt(self, setup: "SetupFields", daily: "Daily") -> bool:
        return True

    def days(self, setup: "SetupFields", won: bool, begun: str) -> dict[str, int]:
        """What a game does for the daily streak. `begun` is its date, if it is ranked."""
        return {}

    def streak_is_at_stake(self, setup: "SetupFields", begun: str) -> bool:
        """Whether a ranked game that was begun on this date counts for the daily streak."""
        return False

    def remarks(self, setup: "SetupFields", won: bool, daily: "Daily") -> "list[Sentence]":
        """After a game in which the streak was at stake."""
        return []

    def label(self, setup: "SetupFields") -> "list[Sentence]":
        beat = setup.beat_ms
        luck = setup.guesses or (setup.noguess and "noguess_" + setup.noguess)
        said: list[Sentence] = [["label." + luck, {}]] if luck else []
        if beat is not None:
            said += [DOT] * len(said) + [["label.beat", {"seconds": hundredths(beat)}]]
        return said

    def describe(self, setup: "SetupFields", size: "Sentence") -> "list[Sentence]":
        """For the start screen. `size` names the level, or a custom size."""
        grade = "evil" if setup.noguess == "evil" else "any"  # only it has times of its own
        luck = setup.guesses or (setup.noguess and "noguess_" + grade)
        return [size, DOT, ["label." + luck, {}]] if luck else [size]

    def follower(self, setup: "AnySetup", usual: "AnySetup") -> "AnySetup":
        """What New game deals next. `usual` is what it would deal from the start screen."""
        return setup


class NoGuess(Mode):
    name = "noguess"
    searched = True
    on_leaderboard = False

    def fits(self, setup: "SetupFields") -> bool:
        return bool(setup.noguess)

    async def search(self, solver: "Solver", setup: "SetupFields", seed: str, cell: int) -> "Board":
        grade = None if setup.noguess == "any" else setup.noguess
        size = setup.rows, setup.cols, setup.mines
        return board_from_layout((await solver.no_guess(size, cell, seed, grade))["layout"])


class Evil(NoGuess):
    """It opens from a marked cell, so its mines can be laid before they are wanted."""

    name = "evil"
    laid_ahead = True

    def fits(self, setup: "SetupFields") -> bool:
        return setup.noguess == self.name


class Ruled(Mode):
    """A rule for guesses is in force. `app/play/move_queue.py` applies it."""

    on_leaderboard = False

    def __init__(self, rule: str) -> None:
        self.name = rule

    def fits(self, setup: "SetupFields") -> bool:
        return setup.guesses == self.name


class DailyBoard(Mode):
    name = "daily"
    searched = True
    on_leaderboard = False

    def fits(self, setup: "SetupFields") -> bool:
        return bool(setup.daily)

    async def search(self, solver: "Solver", setup: "SetupFields", seed: str, cell: int) -> "Board":
        return board_from_layout((await solver.daily(setup.daily))["layout"])

    def is_first_attempt(self, setup: "SetupFields", daily: "Daily") -> bool:
        return not daily.was_tried(setup.daily)

    def days(self, setup: "SetupFields", won: bool, begun: str) -> dict[str, int]:
        day = setup.daily
        return {day: TRIED if not won else WON_ON_THE_DAY if begun == day else WON_LATER}

    def streak_is_at_stake(self, setup: "SetupFields", begun: str) -> bool:
        return setup.daily >= begun  # a link may come from where the day begins sooner

    def remarks(self, setup: "SetupFields", won: bool, daily: "Daily") -> "list[Sentence]":
        if won:
            return [["daily.streak", {"n": daily.run_until(setup.daily)}]]
        ended = daily.run_until(setup.daily, days_before=1)
        return [["daily.streak_ended" if ended else "daily.no_streak", {"n": ended}]]

    def label(self, setup: "SetupFields") -> "list[Sentence]":
        return [["label.daily", {"date": setup.daily}]]

    def describe(self, setup: "SetupFields", size: "Sentence") -> "list[Sentence]":
        return self.label(setup)


class JourneyBoard(Mode):
    name = "journey"
    ends_with_stars = True

    def fits(self, setup: "SetupFields") -> bool:
        return bool(setup.stage)

    def label(self, setup: "SetupFields") -> "list[Sentence]":
        return [["label.stage", {"n": setup.stage}]]

    def describe(self, setup: "SetupFields", size: "Sentence") -> "list[Sentence]":
        return self.label(setup)


class StandIn(Mode):
    """An ordinary board, taken because no no-guess board was found."""

    def fits(self, setup: "SetupFields") -> bool:
        return setup.origin == STAND_IN

    def label(self, setup: "SetupFields") -> "list[Sentence]":
        return [["label.ordinary", {}]]

    def follower(self, setup: "AnySetup", usual: "AnySetup") -> "AnySetup":
        return usual


class PlayedOn(Mode):
    """Play from here. The game has been played once already, maybe by someone else."""

    counted = False

    def fits(self, setup: "SetupFields") -> bool:
        return setup.origin == PLAYED_ON

    def follower(self, setup: "AnySetup", usual: "AnySetup") -> "AnySetup":
        """Fresh mines on a board of the same size, unless the address fixes the board."""
        if usual.from_url:
            return usual
        fresh = usual.copy()
        fresh.layout = fresh.daily = fresh.race = ""
        fresh.stage, fresh.beat_ms = 0, None
        fresh.rows, fresh.cols, fresh.mines = setup.rows, setup.cols, setup.mines
        return fresh


MODES = (
    PlayedOn(),
    StandIn(),
    DailyBoard(),
    JourneyBoard(),
    Evil(),
    NoGuess(),
    Ruled("fair"),
    Ruled("strict"),
    Mode(),
)


def mode_of(setup: "SetupFields") -> Mode:
    """The first that fits."""
    return next(mode for mode in MODES if mode.fits(setup))
