"""Rows of CSV that are safe to open in a spreadsheet."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# Some spreadsheets split at semicolons or tabs, which would begin a new cell inside a name.
_NEEDS_QUOTES = '",;\t\r\n'


def line(values: "Sequence[object]") -> str:
    """One RFC 4180 row. None is an empty field."""
    return ",".join([_field(value) for value in values]) + "\r\n"


def _field(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if value.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r")):
        value = "'" + value
    if any(character in value for character in _NEEDS_QUOTES):
        return '"' + value.replace('"', '""') + '"'
    return value
