"""How each chance of a mine is shown."""

from ..runtime.i18n import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..runtime.i18n import Sentence

ATTRIBUTES = ("data-probability", "data-percent", "data-risk")
_LEAST_SHOWN = 1e-12


def exactly(chance: float) -> str:
    """For an attribute. Only a proof reads as 0 or 1."""
    return "%.12f" % (
        chance if chance in (0, 1) else min(1 - _LEAST_SHOWN, max(_LEAST_SHOWN, chance))
    )


def look_of(chance: float) -> list[str]:
    """A value for each of the attributes: the exact figure, the one that shows, and a tint."""
    if chance in (0, 1):
        return [exactly(chance), "", "mine" if chance else "safe"]
    return [
        exactly(chance),
        percent(chance),
        "low" if chance < 0.15 else "middle" if chance < 0.45 else "high",
    ]


def words_for(chance: float) -> "Sentence":
    if chance in (0, 1):
        return ["overlay.mine" if chance else "overlay.safe", {}]
    return ["overlay.chance", {"percent": percent(chance)}]


def notes_on(chances: list[tuple[int, float]]) -> "list[tuple[Sentence, list[int]]]":
    """What a screen reader adds to the cells' names."""
    cells_of: dict[float, list[int]] = {}
    for cell, chance in chances:
        cells_of.setdefault(chance, []).append(cell)
    return [(words_for(chance), cells) for chance, cells in cells_of.items()]
