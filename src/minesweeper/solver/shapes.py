"""What each job takes and gives. Read by the type checker only; never shipped."""

from collections.abc import Generator, Iterable
from typing import Any, Literal, NotRequired, TypedDict

JobName = Literal[
    "probabilities",
    "hint",
    "verdict",
    "no-guess",
    "daily",
    "review",
    "moment",
    "puzzle",
    "pose",
    "answer",
    "ruling",
]
JudgementName = Literal[
    "safe",
    "provable-mine",
    "unavoidable-guess",
    "needless-guess",
    "worse-guess",
    "best-guess",
    "wrong-flag",
]
MomentKind = Literal["mistake", "guess", "find", "hesitation", "unknown"]
Sentence = list[object]  # a key of the locale files, and the values of its blanks
Remark = tuple[list[Sentence], list[int]]  # sentences, and the cells they speak of


class Seen(TypedDict):
    """All that the solver may know of a game."""

    view: list[str]
    mines: int
    start: NotRequired[int | None]  # the cell that the game marks as a safe start


class ChancesRequest(Seen):
    share_outside: NotRequired[bool]


class HintRequest(Seen):
    flags: NotRequired[list[int]]
    near: NotRequired[int | None]
    target: NotRequired[int | None]


class VerdictRequest(Seen):
    cells: list[int]
    chord: NotRequired[int | None]
    flags: NotRequired[list[int]]  # they tell which cells a chord opened
    wrong_flags: NotRequired[list[int]]
    rule: NotRequired[str]  # for guesses: `fair`, `strict`, or empty


class RulingRequest(Seen):
    rule: str
    cells: list[int]  # that the move opens
    chord: bool
    hits: bool  # whether one of them is a mine, as the mines lie
    seed: str


class Ruling(TypedDict):
    layout: list[str] | None  # None if the mines stay
    exact: bool  # False if they stay because the position is too hard to count


class NoGuessRequest(TypedDict):
    rows: int
    cols: int
    mines: int
    start: int
    seed: str
    grade: NotRequired[str | None]


class DailyRequest(TypedDict):
    date: str


class ReviewRequest(TypedDict):
    record: object  # as `Record.to_data` gives it
    pages: NotRequired[list[str]]  # from `pages.move_pages`, in place of the record's moves
    start: NotRequired[int | None]
    summary_only: NotRequired[bool]  # no judged move is yielded


class MomentRequest(TypedDict):
    layout: str  # as in a record
    move: tuple[int, int, int]
    view: list[str]  # before the move, as are the flags
    flags: NotRequired[list[int]]
    start: NotRequired[int | None]
    rule: NotRequired[str]


class PuzzleRequest(TypedDict):
    pattern: str
    seed: str
    reduced: NotRequired[bool | None]  # whether a 1-1 or 1-2 is to be beside known mines
    turn: NotRequired[int | None]


class PoseRequest(TypedDict):
    view: list[str]
    mines: int
    flags: NotRequired[list[int] | None]
    near: NotRequired[int | None]


class AnswerRequest(TypedDict):
    view: list[str]
    mines: int
    cell: int
    flags: NotRequired[list[int]]  # the puzzle's own


class Step(TypedDict):
    text: list[Sentence]
    reason: list[int]
    focus: list[int]
    safe: list[int]
    mine: list[int]
    guess: list[int]
    background: list[int]  # the part of `reason` that only proves the mines that are counted
    played: list[int]  # what the move in question opened or flagged
    wrong: list[int]  # the wrong flags that it planted or trusted


class Marks(TypedDict, total=False):
    reason: Iterable[int]
    focus: Iterable[int]
    safe: Iterable[int]
    mine: Iterable[int]
    guess: Iterable[int]


class Chances(TypedDict):
    exact: bool
    chances: list[tuple[int, float]]
    outside: NotRequired[float | None]  # with `share_outside`: that of every covered cell left out


class Hint(TypedDict):
    kind: str
    pattern: str
    steps: list[Step]


class Verdict(TypedDict):
    verdict: JudgementName | None
    risk: float | None
    best: float | None
    step: Step


class Explained(Verdict):
    pattern: str | None
    steps: list[Step]
    better: int | None  # after a mistake, the cell to open instead
    answers: list[int] | None  # every right cell to open; None if that is too hard to tell


class Puzzle(TypedDict):
    view: list[str]
    mines: int
    pattern: str
    flags: list[int]  # proved mines
    place: int  # the cell to scroll to


class Answer(TypedDict):
    right: bool
    answers: list[int]
    risk: float
    best: float
    chances: list[tuple[int, float]]  # of the doubtful cells, if no cell is safe
    layout: list[int] | None  # mines that fit the view, with one in the cell that was wrong
    why_mine: Step | None  # if that cell is proved a mine
    proof: list[Step]  # of the cell if it is safe, or else of one that is


class Layout(TypedDict):
    layout: list[str]
    start: NotRequired[int]


class Judged(TypedDict):
    move: int
    judgement: str  # as `verdict`, but with `forced-guess` and `unknown`
    verdict: JudgementName | None
    chance: float | None
    best: float | None
    pattern: str | None
    ms: int | None  # thinking time; a flag has none
    cleared: float  # the share of the safe cells that is open after the move
    spared: NotRequired[bool]  # a forced guess, which the rule kept safe


class Moment(TypedDict):
    kind: MomentKind
    label: Sentence
    judged: Judged


class Pace(TypedDict):
    pattern: str
    moves: int  # how often it came up
    mistakes: int
    timed: int  # how many of the moves opened a cell, and so have a thinking time
    ms: int | None  # the median of those
    ratio: float | None  # to the median on `single`


class Slowest(TypedDict):
    pattern: str
    ms: int
    single: int


class Counts(TypedDict):
    moves: int
    mistakes: int
    guesses: int
    unknown: int


class Review(TypedDict):
    accuracy: float
    luck: float
    slowest: Slowest | None
    hesitations: list[list[int]]
    summary: Sentence
    counts: Counts
    loss: Judged | None
    patterns: list[Pace]
    moments: list[Moment]
    key_moment: int | None  # an index into `moments`
    timeline: list[tuple[int, int, float, int]]  # move, clock, `cleared`, thinking time


class Part(TypedDict, total=False):
    """What a job yields on its way."""

    progress: float
    moves: list[Judged]


Job = Generator[Part | None, None, Any]
