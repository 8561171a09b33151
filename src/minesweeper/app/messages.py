"""Checks the messages that an embedding page sends."""

from ..engine.errors import InputError
from .parameters import BOARD_PARAMETERS, refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ports import Data

VERSION = 1
_FIELDS = {"new-game": BOARD_PARAMETERS, "configure": ("lang", "theme"), "pause": (), "resume": ()}


def command_of(message: "Data") -> tuple[str, dict[str, str]]:
    """A message's type, and its fields as the text that a URL would hold."""
    if type(message.get("version")) is not int or message["version"] != VERSION:
        raise InputError("error.message_version", version=VERSION)
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in _FIELDS:
        raise InputError("error.message_type", types=", ".join(sorted(_FIELDS)))
    given = [name for name in _FIELDS[kind] if message.get(name) is not None]
    return kind, {name: _text(name, message[name]) for name in given}


def _text(name: str, value: object) -> str:
    if isinstance(value, bool):
        if name in ("noguess", "daily"):
            return str(int(value))
    elif isinstance(value, (str, int, float)):
        return str(value)
    elif name == "layout" and isinstance(value, list) and all(type(row) is str for row in value):
        return "/".join(value)
    raise refusal(name)
