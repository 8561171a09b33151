"""How each figure is written."""

from .i18n import hundredths

_DECIMALS = {
    "bbbv_per_second": 2,
    "ioe": 2,
    "stnb": 2,
    "rqp": 2,
    "correctness": 2,
    "throughput": 2,
    "path": 1,
}
_FORMS = {name: "%%.%df" % decimals for name, decimals in _DECIMALS.items()}


def written(name: str, value: float | None) -> str:
    """A figure that a game lacks is blank."""
    if value is None:
        return ""
    if name in ("seconds", "estimate"):
        return hundredths(round(value * 1000))
    return _FORMS.get(name, "%d") % value
