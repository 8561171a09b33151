"""The form of each stored value and message. Read by the type checker only; never shipped."""

from typing import Any, Literal, NotRequired, Required, TypedDict

from ..engine.moves import Move
from ..solver.shapes import JobName

Sentence = list[Any]  # a key of the locale files, and the values of its blanks
Time = list[Any]  # [ms, date, game id, name], so that sorting ranks them
Counts = dict[str, list[int]]  # by category: played, won, abandoned

Option = Literal[
    "questions",
    "noguess",
    "luck",
    "pencil",
    "easy_steps",
    "theme",
    "cell_size",
    "hold_ms",
    "click_chords",
    "animations",
    "clock",
    "sounds",
    "lang",
    "encoding",
    "custom",
    "figures",
    "counter",
    "bare_start",
    "restart",
    "knows_long_press",
]


class SetupData(TypedDict):
    rows: int
    cols: int
    mines: int
    layout: str
    seed: str | None
    noguess: str
    guesses: str
    daily: str
    start: int | None
    beat_ms: int | None
    from_url: bool
    origin: str


class Save(TypedDict):
    version: int
    id: str
    owner: str
    date: int
    setup: SetupData
    layout: str
    moves: list[Move]
    ms: int
    ranked: bool
    counted: bool
    flag_mode: bool
    helped: NotRequired[bool]
    begun: NotRequired[str]
    dropped: NotRequired[bool]
    start: NotRequired[int | None]  # the marked safe start
    terms: NotRequired[list[str]]  # as in a record
    pencil: NotRequired[list[list[int]]]  # the cells supposed mines, and those supposed safe


class Result(TypedDict):
    """How a game ended."""

    id: str
    category: str
    date: int
    result: str
    ranked: bool
    ms: int
    flagless: bool


class Entry(Result):
    """A game in the journal."""

    version: int
    layout: str
    moves: list[Move]
    start: NotRequired[int | None]
    terms: NotRequired[list[str]]
    days: dict[str, int]
    settled: bool


class Standing(TypedDict):
    best: list[Time]
    flagless: list[Time]
    streak: list[int]  # the date of its last game, and its length
    longest: int


class RecordsData(TypedDict):
    version: int
    name: str
    recent: list[str]
    counts: dict[str, Counts]  # by installation
    tables: dict[str, Standing]  # by category
    repeats: NotRequired[dict[str, list[str]]]  # by ending: its category and result


class Totals(TypedDict):
    played: int
    won: int


class Installation(TypedDict):
    version: int
    id: str
    others: NotRequired[dict[str, Counts]]


class DailyData(TypedDict):
    version: int
    days: dict[str, int]
    results: NotRequired[dict[str, list[int]]]  # by date: outcome, time, and fifths cleared


class DrawingData(TypedDict):
    version: int
    view: list[str]
    flags: list[int]
    mines: int


class Summary(TypedDict):
    id: str
    category: str
    date: int
    version: int
    result: str
    ranked: bool
    rows: int
    cols: int
    mines: int
    ms: int
    bbbv: int
    bbbv_solved: int
    left: int
    right: int
    chord: int
    flags: int
    bbbv_per_second: float
    ioe: float


class Judgement(TypedDict):
    """What is kept of a game's review."""

    loss: str | None  # the verdict on the losing move, or `unknown`
    counts: list[int]  # judged moves, mistakes, guesses, and moves too hard to judge
    patterns: dict[str, tuple[int, int, int, int]]  # moves, mistakes, timed moves, their pace in ms


class Order(TypedDict):
    """By a product: of each sum of columns to its power, and of a scale that columns choose."""

    factors: list[tuple[list[int], float]]
    scale: NotRequired[tuple[list[int], dict[str, int]]]
    descending: bool


class Query(TypedDict):
    """Rows of a view, the latest first unless there is an `order`."""

    where: list[tuple[int, Literal["is", "starts", "ends", "from", "below"], object]]
    order: NotRequired[Order | Literal["id"]]
    lows: NotRequired[int]  # only the rows that were, at their date, the lowest in this column
    distinct: NotRequired[int]  # only the latest row with each value in this column


class ProgressData(TypedDict):
    version: int
    done: list[str]  # lessons
    points: int  # towards the levels of the puzzles
    run: int  # right answers in a row
    date: int  # of the last answer


Drill = list[Any]  # see `learn/drills.py`


class DrillsData(TypedDict):
    version: int
    drills: dict[str, Drill]


class PatternsData(TypedDict):
    version: int
    games: dict[str, list[Any]]  # by id: a date, and each pattern's [moves, mistakes]


class StepData(TypedDict, total=False):
    """A step of a lesson, as docs/learning.md describes it. Cells are strings of their names."""

    say: Required[str]
    by_device: bool
    do: str
    at: str
    look: str
    zone: str
    holds: tuple[int, int]
    needs: dict[str, int]
    suppose: str
    then_safe: str
    then_mine: str
    chance: int
    mines_left: int


class BoardData(TypedDict):
    field: list[str]
    names: list[str]
    steps: list[StepData]


class Practice(TypedDict):
    patterns: list[str]
    reduced: NotRequired[bool]


class LessonData(TypedDict):
    icon: list[str]
    boards: list[BoardData]
    practice: NotRequired[Practice]


class Slice(TypedDict):
    """Asks the runner to work on a job for a while. `job` is given only the first time."""

    id: int
    live: list[int]
    ms: int
    job: tuple[JobName, object] | None
    page: NotRequired[str]  # to keep for the job's `pages`, before it is given


class Reply(TypedDict):
    parts: list[Any]
    result: NotRequired[Any]
    error: NotRequired[tuple[str, dict[str, object]]]


class Ready(TypedDict):
    type: Literal["ready"]


class Size(TypedDict):
    type: Literal["size"]
    width: int
    height: int


class Start(TypedDict):
    type: Literal["start"]
    rows: int
    cols: int
    mines: int


class End(TypedDict):
    type: Literal["end"]
    won: bool
    seconds: float
    rows: int
    cols: int
    mines: int
    ranked: bool
    again: NotRequired[bool]


class Answered(TypedDict):
    type: Literal["answer"]
    pattern: str
    right: bool


class Refusal(TypedDict):
    type: Literal["error"]
    message: str


Message = Ready | Size | Start | End | Answered | Refusal  # to the embedding page
