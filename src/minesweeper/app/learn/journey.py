"""The journey: its lessons and boards in one order, and which of them comes next.

A stop on the way is named `lesson:NAME` or `stage:N`.
"""

from ...engine.board import board_from_layout
from ...engine.errors import InputError
from ..game.parameters import refusal
from ..game.setup import board_setup, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..game.setup import Setup
    from ..runtime.i18n import Sentence

    class StageData(TypedDict):
        layout: str
        start: int
        par: int


BOARDS_PER_CHAPTER = 6
# Each chapter's lessons before its boards, and after them.
_LESSONS = (
    ("basics single", ""),
    ("1-1 1-2 reduce", ""),
    ("1-2-1 1-2-2-1 pair", ""),
    ("", ""),
    ("deep", ""),
    ("counting", ""),
    ("", "guess"),
    ("", ""),
    ("", ""),
    ("", ""),
)
STAGES = BOARDS_PER_CHAPTER * len(_LESSONS)
DRILLS, DONE = "drills", "done"  # what may be next, besides a stop
_OTHER_BOARDS = ("layout", "position", "lesson", "puzzle", "daily", "noguess", "guesses")


def lesson_stop(name: str) -> str:
    return "lesson:" + name


def stage_stop(stage: int) -> str:
    return "stage:%d" % stage


def stage_of(stop: str) -> int:
    """0 if it is no board."""
    kind, _, name = stop.partition(":")
    return int(name) if kind == "stage" else 0


def lesson_of(stop: str) -> str:
    kind, _, name = stop.partition(":")
    return name if kind == "lesson" else ""


def stages_in(chapter: int) -> range:
    """Chapters count from 1, as boards do."""
    return range((chapter - 1) * BOARDS_PER_CHAPTER + 1, chapter * BOARDS_PER_CHAPTER + 1)


CHAPTERS = [
    [lesson_stop(name) for name in before.split()]
    + [stage_stop(stage) for stage in stages_in(chapter)]
    + [lesson_stop(name) for name in after.split()]
    for chapter, (before, after) in enumerate(_LESSONS, 1)
]
STOPS = [stop for chapter in CHAPTERS for stop in chapter]


def chapter_ended_by(stop: str) -> int:
    """0 if it ends none."""
    ends = [chapter[-1] for chapter in CHAPTERS]
    return ends.index(stop) + 1 if stop in ends else 0


def stop_after(stop: str, done: list[str]) -> str:
    """A board is worth playing again for its stars, but a lesson that is done is passed over."""
    ahead = STOPS[STOPS.index(stop) + 1 :]
    return ([each for each in ahead if stage_of(each) or each not in done] + [DONE])[0]


def stage_after_lesson(name: str) -> int:
    """The board that a lesson leads to, or 0. The tutorial is enough for the first."""
    return 1 if name == "basics" else stage_of(stop_after(lesson_stop(name), []))


def upcoming(done: list[str]) -> str:
    """The stop after the furthest one done. From the end, it is the first that was skipped."""
    furthest = max([-1] + [STOPS.index(stop) for stop in done])
    return (STOPS[furthest + 1 :] + [stop for stop in STOPS if stop not in done] + [DONE])[0]


def words_for(place: str, stop: str) -> "Sentence":
    """How a stop, the drills or the end is named on the `tile`, `on` the path, or `onward`."""
    blanks = {
        "n": stage_of(stop),
        "title": ["lesson." + lesson_of(stop), {}] if lesson_of(stop) else "",
    }
    return ["%s.%s" % (place, stop.partition(":")[0]), blanks]


def stage_setup(stage: int, boards: "list[StageData]") -> "Setup":
    board = boards[stage - 1]
    setup = board_setup(board_from_layout(board["layout"].split("/")))
    setup.stage, setup.start = stage, board["start"]
    return setup


def stage_asked_for(parameters: dict[str, str]) -> int:
    """Sizes and a seed are ignored, as they are beside `daily`."""
    for name in _OTHER_BOARDS:
        if parameters.get(name, "0").strip().lower() not in ("0", "false", "luck"):
            raise InputError("error.conflict", first="stage", second=name)
    stage = whole_number(parameters["stage"])
    if not (stage and stage <= STAGES):
        raise refusal("stage")
    return stage
