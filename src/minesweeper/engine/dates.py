"""Calendar dates, written YYYY-MM-DD. MicroPython's datetime is slow to import."""

_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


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
