"""A daily result, as words to paste anywhere."""

from ..game.daily import TRIED, WON_ON_THE_DAY
from ..learn.stars import MOST
from ..runtime.i18n import hundredths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.daily import Daily
    from ..learn.stars import Stars
    from ..runtime.i18n import Sentence, Words


def daily_text(daily: "Daily", stars: "Stars", date: str, words: "Words", address: str) -> str:
    """It tells how far the player got, and nothing about where the mines are."""
    outcome, ms, fifths = (daily.result(date) + [0, 0])[:3]
    bar = "🟩" * fifths + "💥" + "⬜" * (4 - fifths) if outcome == TRIED else "🟩" * 5
    key = "share.daily_won" if outcome != TRIED and ms else "share.daily_lost"
    said: list[Sentence] = [[key, {"date": date, "bar": bar, "seconds": hundredths(ms)}]]
    if outcome != TRIED and (rated := stars.of_day(date, ms)):
        shown = "★" * rated[0] + "☆" * (MOST - rated[0])
        said.append(["share.daily_stars", {"stars": shown, "par": rated[1]}])
    if outcome == WON_ON_THE_DAY:
        said.append(["daily.streak", {"n": daily.run_until(date)}])
    elif outcome != TRIED:
        said.append(["share.daily_late", {}])
    return "%s %s?daily=%s" % (words.paragraph(said), address, date)
