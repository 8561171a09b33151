"""How each chance of a mine is shown."""

from .i18n import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .forms import Sentence

    # The exact figure, the one that shows, how risky it is, and its words.
    Look = tuple[str, str, str, Sentence]

_LEAST_SHOWN = 1e-12


def grouped(chances: list[tuple[int, float]]) -> "list[tuple[Look, list[int]]]":
    """Most cells share one chance, so each distinct one is put into words once."""
    cells_of: dict[float, list[int]] = {}
    for cell, chance in chances:
        cells_of.setdefault(chance, []).append(cell)
    many = max(12, len(chances) // 3)
    return [(_look(chance, len(cells) > many), cells) for chance, cells in cells_of.items()]


def _look(chance: float, is_common: bool) -> "Look":
    if chance in (0, 1):
        role = "mine" if chance else "safe"
        return "%.12f" % chance, "✕" if chance else "✓", role, ["overlay." + role, {}]
    exact, shown = "%.12f" % min(1 - _LEAST_SHOWN, max(_LEAST_SHOWN, chance)), percent(chance)
    # A chance that many cells share is kept plain, so that those beside numbers stand out.
    risk = (
        "common" if is_common else "low" if chance < 0.15 else "middle" if chance < 0.45 else "high"
    )
    return exact, shown, risk, ["overlay.chance", {"percent": shown}]
