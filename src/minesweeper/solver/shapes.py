"""What each job takes and gives. Read by the type checker only; never shipped."""

from collections.abc import Generator
from typing import Any, Literal, NotRequired, TypedDict

JobName = Literal["probabilities", "hint", "verdict", "no-guess", "daily", "review"]
Sentence = list[object]  # a key of the locale files, and the values of its blanks
Remark = tuple[list[Sentence], list[int]]  # sentences, and the cells they speak of


class Seen(TypedDict):
    """All that the solver may know of a game."""

    view: list[str]
    mines: int


class HintRequest(Seen):
    flags: NotRequired[list[int]]
    near: NotRequired[int | None]
    target: NotRequired[int | None]


class VerdictRequest(Seen):
    cells: list[int]
    chord: NotRequired[int | None]
    wrong_flags: NotRequired[list[int]]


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


class Step(TypedDict):
    text: list[Sentence]
    reason: list[int]
    focus: list[int]
    safe: list[int]
    mine: list[int]
    guess: list[int]


class Chances(TypedDict):
    exact: bool
    chances: list[tuple[int, float]]


class Hint(TypedDict):
    kind: str
    pattern: str
    steps: list[Step]


class Verdict(TypedDict):
    verdict: str | None
    step: Step


class Layout(TypedDict):
    layout: list[str]
    start: NotRequired[int]


class Judged(TypedDict):
    move: int
    judgement: str
    chance: float | None
    best: float | None
    pattern: str | None


class Slowest(TypedDict):
    pattern: str
    ms: int


class Review(TypedDict):
    accuracy: float
    luck: float
    slowest: Slowest | None
    hesitations: list[list[int]]


class Part(TypedDict, total=False):
    """What a job yields on its way."""

    progress: float
    moves: list[Judged]


Job = Generator[Part | None, None, Any]
