"""Which links a finished game or a replay offers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.record import Record
    from ..game.session import Session

NAMED = ("challenge", "reply")  # the kinds of link that carry their sender's name


def offered_links(session: "Session | None") -> dict[str, bool]:
    """Besides the board and the replay, which are always offered. A replay has no session."""
    return {
        "daily": bool(session and session.setup.daily),
        "challenge": bool(session and session.won),
        "reply": bool(session and session.setup.is_race),
    }


def usual_link(session: "Session | None") -> str:
    if session is None:
        return "replay"
    return "daily" if session.setup.daily else "board"


def is_short(record: "Record") -> bool:
    """Whether its link is made at once. Programs read an ordinary game's right after the click."""
    return record.board.grid.size <= 1000 and len(record.moves) <= 600
