"""The one switch for speed players, and their new board straight after a loss."""

from .settings import OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session
    from .settings import Option, Settings

_EXPECTED: "dict[Option, bool]" = {
    "counter": True,
    "figures": True,
    "questions": False,
    "animations": False,
}


def is_speed_play(settings: "Settings") -> bool:
    return all(settings[name] == value for name, value in _EXPECTED.items())


def set_speed_play(settings: "Settings", is_on: bool) -> None:
    """It only sets options, each of which can then be changed."""
    for name, value in _EXPECTED.items():
        settings[name] = value if is_on else OPTIONS[name][0]


def restarts(ended: "Session") -> bool:
    """Not a board that would only come again, nor a game in which the player took help."""
    return not (ended.won or ended.helped or ended.setup.is_repeatable)
