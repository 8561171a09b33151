"""Calendar dates, written YYYY-MM-DD. MicroPython's datetime is slow to import."""

_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_DAY_OF_1970 = 719_163


def day_number(date: str) -> int | None:
    """A number that rises by one each day, or None if there is no such date."""
    parts = date.split("-")
    if [len(part) for part in parts] != [4, 2, 2]:
        return None
    if not all(digit in "0123456789" for digit in "".join(parts)):
        return None
    year, month, day = (int(part) for part in parts)
    lengths = list(_MONTH_LENGTHS)
    lengths[1] += _leap_days(year) - _leap_days(year - 1)
    if not (1 <= month <= 12 and 1 <= day <= lengths[month - 1]):
        return None
    return (year - 1) * 365 + _leap_days(year - 1) + sum(lengths[: month - 1]) + day


def _leap_days(years: int) -> int:
    return years // 4 - years // 100 + years // 400


def clock_ms(text: str) -> int | None:
    """`YYYY-MM-DD HH:MM:SS` as milliseconds since 1970 on the same clock, if it is such a time."""
    day, parts = day_number(text[:10]), text[11:19].split(":")
    if day is None or len(parts) != 3 or not all(_is_two_digits(part) for part in parts):
        return None
    hours, minutes, seconds = (int(part) for part in parts)
    return ((((day - _DAY_OF_1970) * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000


def _is_two_digits(text: str) -> bool:
    return len(text) == 2 and all(digit in "0123456789" for digit in text)
