"""The daily result, as words to paste anywhere."""

from .i18n import hundredths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .forms import Sentence
    from .session import Session


def daily_result(session: "Session", streak: int) -> "list[Sentence]":
    """It tells how far the player got, and nothing about where the mines are."""
    game = session.game
    fifths = 5 * game.safe_opened // (game.safe_opened + game.safe_left)
    bar = "🟩" * fifths + ("" if session.won else "💥" + "⬜" * (4 - min(4, fifths)))
    blanks = {"date": session.setup.daily, "bar": bar, "seconds": hundredths(session.clock.ms)}
    return [
        ["share.daily_won" if session.won else "share.daily_lost", blanks],
        ["daily.streak", {"n": streak}] if session.ranked else ["share.daily_practice", {}],
    ]
