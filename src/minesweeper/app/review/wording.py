"""A review's findings, as sentences and lines to show."""

from ...engine.record import AIDS, EASY_STEPS, RULES
from ...solver.explain import words as solver_words
from ..runtime.i18n import DOT, hundredths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.replay import Replay
    from ...solver.review.highlights import Moment
    from ...solver.review.report import Review
    from ..runtime.i18n import Sentence, Words

    PaceLine = tuple[list[str], float]  # the cells of a table's row, and the length of its bar

# In place of praise, and of claims about the whole game that a move taken back may belie.
_PLAINER = {
    "story.won_clean": "review.won",
    "story.won_guesses": "review.won",
    "story.won_at_once": "review.won",
    "rule.won": "review.won",
    "story.lost_unlucky": "story.lost_guess",
    "story.open_clean": "review.unfinished",
}


def label_of(replay: "Replay") -> "list[Sentence]":
    """Whose it is, and under what terms it was played."""
    record = replay.record
    said: list[Sentence] = [["replay.by" if replay.player else "replay", {"name": replay.player}]]
    notes = [
        term if term in RULES else "noguess_" + term for term in record.terms if term not in AIDS
    ]
    if record.helped:
        notes.append("easy_steps" if EASY_STEPS in record.terms else "helped")
    if replay.unfair:
        notes.append("unfair")
    for note in notes:
        said += [DOT, ["label." + note, {}]]
    return said


def without_praise(found: "Review") -> "Review":
    """For a game that had help, or may have had. A record does not say with which moves."""
    plain, key = found.copy(), found["key_moment"]
    moments = plain["moments"] = [each for each in found["moments"] if each["kind"] != "find"]
    if key is not None:
        chosen = found["moments"][key]
        mistakes = [each for each in moments if each["kind"] == "mistake"]
        choices = mistakes + moments if chosen["kind"] == "find" else [chosen]
        plain["key_moment"] = moments.index(choices[0]) if choices else None
    if found["summary"][0] in _PLAINER:
        plain["summary"] = [_PLAINER[found["summary"][0]], {}]
    return plain


def remarks(found: "Review", rule: str = "") -> "list[Sentence]":
    """What else there is to say. The luck is not known unless every move could be judged.

    Under the strict rule there is none: a guess is either kept safe or sure to lose.
    """
    counts = found["counts"]
    judged = counts["moves"] - counts["unknown"]
    said: list[Sentence] = []
    if judged > 1:
        said.append(["review.tally", {"n": counts["mistakes"], "moves": judged}])
    if counts["unknown"]:
        said.append(["review.unjudged", {"n": counts["unknown"]}])
    elif counts["guesses"] and rule != "strict":
        key = "review.luck" if found["luck"] >= 0.01 else "review.long_odds"
        said.append([key, {"n": counts["guesses"], "percent": solver_words.percent(found["luck"])}])
    return said


def kind_of(moment: "Moment") -> str:
    """What a moment's badge stands for: a mistake's own judgement, or else the moment's kind."""
    return str(moment["judged"]["verdict"]) if moment["kind"] == "mistake" else moment["kind"]


def neighbours(moves: list[int], made: int, shown: int | None) -> tuple[int | None, int | None]:
    """Of the moments at these moves, the one before and the one after.

    `shown` is the one on show. With none, they lie either side of the `made` moves.
    """
    earlier = sum([move < made for move in moves]) if shown is None else shown
    later = earlier if shown is None else shown + 1
    return earlier - 1 if earlier else None, later if later < len(moves) else None


def topic_of(moment: "Moment") -> str | None:
    """The lesson that bears on a moment."""
    judged = moment["judged"]
    return judged["pattern"] or ("guess" if (judged["verdict"] or "").endswith("guess") else None)


def paced_patterns(found: "Review") -> list[str]:
    return [row["pattern"] for row in found["patterns"] if row["timed"]]


def pace_lines(found: "Review", words: "Words") -> "list[PaceLine]":
    rows = [row for row in found["patterns"] if row["timed"]]
    longest = max([1] + [row["ms"] or 0 for row in rows])
    lines = []
    for row in rows:
        ms, ratio = row["ms"] or 0, row["ratio"]
        times = "–" if ratio is None else words.number("%.1f" % ratio) + "×"
        name, seconds = words("pattern." + row["pattern"]), words("seconds", n=hundredths(ms))
        lines.append(([name, str(row["timed"]), seconds, times], ms / longest))
    return lines
