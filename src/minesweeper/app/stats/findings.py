"""What many games show together: the findings of the coach, each with its evidence."""

from ...engine.metrics import clicks_in
from ..learn.course import PUZZLES
from ..learn.weakness import FEWEST_TIMES, GAMES_KEPT, weakest_of
from ..runtime.i18n import hundredths, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.i18n import Sentence
    from ..runtime.ports import Query, Rest
    from ..storage.history import Game, ReviewNote
    from .collection import Collection

    Studied = list[tuple[Game, ReviewNote | None]]  # oldest first

FEWEST_GAMES = 5  # of the sort that a finding is about
_FEWEST_TIMED = 20  # moves of a pattern, before its pace is told
_PAGE = 20
_CAUSES = {
    "provable-mine": "mistakes",
    "needless-guess": "mistakes",
    "worse-guess": "guesses",
    "best-guess": "luck",
    "unavoidable-guess": "luck",
}


class Finding:
    """`pattern` names its lesson and puzzles, and `replay` a game that shows it."""

    def __init__(
        self, name: str, sentences: "list[Sentence]", pattern: str = "", replay: str = ""
    ) -> None:
        self.name = name
        self.sentences = sentences
        self.pattern = pattern
        self.replay = replay


async def study(games: "Collection", query: "Query", rest: "Rest") -> "Studied":
    """The latest finished games that pass, with the judgements that they have so far."""
    found = await games.latest(query, GAMES_KEPT, _PAGE, rest)
    return [(game, game.get("note")) for game in found if game["result"] != "abandoned"]


def findings(studied: "Studied") -> list[Finding]:
    found = [_losses(studied), _pace(studied), _clicks(studied)]
    return [finding for finding in found if finding]


def paces(studied: "Studied") -> list[tuple[str, int, int, int | None, int | None]]:
    """For each pattern: its timed moves, and its pace in all, the earlier and the later games."""
    judged = [judgement for _, judgement in studied if judgement]
    half, rows = len(judged) // 2, []
    for pattern in PUZZLES if len(judged) >= FEWEST_GAMES else ():
        timed = [each["patterns"].get(pattern, (0, 0, 0, 0))[2:] for each in judged]
        ms = _usual(timed)
        if ms is not None:
            moves = sum([count for count, _ in timed])
            rows.append((pattern, moves, ms, _usual(timed[:half]), _usual(timed[half:])))
    return rows


def _usual(timed: list[tuple[int, int]]) -> int | None:
    """The median of the games' own medians, each weighted by its moves."""
    left = sum([count for count, _ in timed])
    if left < _FEWEST_TIMED:
        return None
    left = (left + 1) // 2
    for ms, count in sorted([(ms, count) for count, ms in timed if count]):
        left -= count
        if left <= 0:
            return ms
    return None


def _losses(studied: "Studied") -> Finding | None:
    """What the losses come from, and the pattern that goes wrong most."""
    lost: dict[str, list[Game]] = {"mistakes": [], "guesses": [], "luck": []}
    for game, judgement in studied:
        if judgement and judgement["loss"] in _CAUSES:
            lost[_CAUSES[judgement["loss"] or ""]].append(game)
    counts = {cause: len(games) for cause, games in lost.items()}
    total, finding = sum(counts.values()), Finding("losses", [])
    if total >= FEWEST_GAMES:
        finding.sentences.append(["finding.losses", dict(counts, n=total)])
        cause = max(("mistakes", "guesses", "luck"), key=lambda name: counts[name])
        finding.pattern = "guess" if cause == "guesses" else ""
        finding.replay = ([""] + [game["id"] for game in lost[cause] if game["kept"]])[-1]
    weakest = weakest_of([judgement["patterns"] for _, judgement in studied if judgement])
    if weakest and len(studied) >= FEWEST_GAMES:
        pattern, times, wrong = weakest
        blanks = {"pattern": ["lesson." + pattern, {}], "n": wrong, "times": times}
        finding.sentences.append(["finding.weakest", dict(blanks, least=FEWEST_TIMES)])
        finding.pattern = finding.pattern or pattern
    return finding if finding.sentences else None


def _pace(studied: "Studied") -> Finding | None:
    rows = paces(studied)
    if not rows or rows[0][0] != "single":
        return None
    pattern, moves, ms, earlier, later = max(rows, key=lambda row: row[2])
    if ms <= rows[0][2]:
        return None
    blanks = {
        "pattern": ["pattern." + pattern, {}],
        "seconds": hundredths(ms),
        "single": hundredths(rows[0][2]),
        "n": moves,
        "least": _FEWEST_TIMED,
    }
    sentences: list[Sentence] = [["finding.slowest", blanks]]
    if earlier is not None and later is not None:
        sentences.append(
            ["finding.change", {"earlier": hundredths(earlier), "later": hundredths(later)}]
        )
    return Finding("pace", sentences, pattern)


def _clicks(studied: "Studied") -> Finding | None:
    """Only wins without easy steps by the game: ZiNi is for the whole board."""
    unaided = [game for game, note in studied if not (note and note.get("easy_steps"))]
    wins = [game for game in unaided if game["result"] == "won" and game.get("zini")]
    if len(wins) < FEWEST_GAMES:
        return None
    clicks = [clicks_in(game) for game in wins]
    made, zini = sum(clicks), sum([game["zini"] for game in wins])
    blanks = {
        "n": len(wins),
        "clicks": "%.1f" % (made / len(wins)),
        "zini": "%.1f" % (zini / len(wins)),
    }
    sentences: list[Sentence] = [["finding.clicks", blanks]]
    idle = made - sum([game["effective"] for game in wins])
    if idle > 0:
        sentences.append(["finding.idle", {"percent": percent(idle / made)}])
    kept = [(count / game["zini"], game["id"]) for count, game in zip(clicks, wins) if game["kept"]]
    return Finding("clicks", sentences, replay=max(kept)[1] if kept else "")
