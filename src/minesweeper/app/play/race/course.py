"""From a game or a replay to a challenge, and from a challenge to a set-up."""

from ....engine.board import board_from_layout
from ....engine.errors import InputError
from ....engine.game import WON
from ....engine.record import AIDS
from ....engine.replaying import finding_safe_start, part_of
from ....formats.links import RACE_ROOM, Challenge, reading_fragment, writing_race_fragment
from ....formats.names import tidy
from ....formats.runs import HELPED, KNEW, MAX_NAME_BYTES, Run, following
from ...game.setup import Setup, board_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ....engine.record import Record
    from ....engine.slices import Progress
    from ....formats.replay import Replay

MAX_NAME = 20  # characters, as a reader counts them
_ROOM_AT_HOME = 5 * RACE_ROOM  # for a replay's run, which is saved with the game and not sent


def fit_name(characters: "Sequence[str]") -> str:
    kept = list(characters[:MAX_NAME])
    while len("".join(kept).encode()) > MAX_NAME_BYTES:
        kept.pop()
    return tidy("".join(kept))


def making_run(record: "Record", knew: bool) -> "Progress[Run]":
    run = yield from following(record)
    run.practice = HELPED if record.helped else KNEW if knew else ""
    return run


def making_course(record: "Record") -> "Progress[Challenge]":
    """The board of a game, to be played from the same start under the same terms."""
    start = record.start
    if start is None:
        start = yield from part_of(finding_safe_start(record), 0, 0)
    return Challenge(record.board, start, None, [term for term in record.terms if term not in AIDS])


def setup_of(challenge: Challenge) -> Setup:
    setup = board_setup(challenge.board, challenge.terms)
    setup.start, setup.beat_ms, setup.race = challenge.start, challenge.ms, challenge.fragment
    if challenge.runs and challenge.runs[0].outcome == WON:
        setup.beat_ms = challenge.runs[0].ms
    return setup


def setting_up_against(replay: "Replay", name: str) -> "Progress[Setup]":
    course = yield from making_course(replay.record)
    run = yield from making_run(replay.record, knew=False)
    run.name, course.runs = name, [run]
    course.fragment = yield from writing_race_fragment(course, [run], _ROOM_AT_HOME)
    return setup_of(course)


def reading_course(setup: Setup) -> "Progress[Challenge]":
    """With its one run. A link of an earlier release gave only a time."""
    if not setup.race:
        board = board_from_layout(setup.layout.split("/"))
        terms = [term for term in (setup.guesses, setup.noguess) if term]
        course = Challenge(board, setup.start, None, terms)
        course.runs = [Run(WON, setup.beat_ms or 0, [])]
        return course
    found = yield from reading_fragment(setup.race)
    if not (isinstance(found, Challenge) and found.runs):
        raise InputError("error.record")
    return found


def rematch_setup(course: Challenge) -> Setup:
    """Fresh mines, on a board of the same size and kind."""
    grid = course.board.grid
    setup = Setup(grid.rows, grid.cols, len(course.board.mines))
    setup.set_terms(course.terms)
    return setup
