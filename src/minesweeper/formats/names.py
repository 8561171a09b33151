"""Players' names, made fit to show."""

MAX_NAME = 100


def from_utf8(data: bytes) -> str:
    return data.decode("utf-8", "replace")


def tidy(name: str) -> str:
    """One short line of valid characters."""
    codes = [ord(character) for character in name[:MAX_NAME]]
    return "".join([chr(code) for code in codes if _is_showable(code)]).strip()


def _is_showable(code: int) -> bool:
    # MicroPython's decoder lets surrogates and codes beyond Unicode through.
    is_control = code < 0x20 or 0x7F <= code < 0xA0
    turns_text_round = 0x202A <= code <= 0x202E or 0x2066 <= code <= 0x2069
    return not (is_control or turns_text_round or 0xD800 <= code < 0xE000 or code > 0x10FFFF)
