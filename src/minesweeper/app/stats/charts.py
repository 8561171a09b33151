"""Where the points and lines of the statistics' charts lie."""

from ..display.figures import written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.history import Game

# What goes across each chart (nothing for one win after another), and what goes up.
CHARTS = {
    "time": ("", "seconds"),
    "speed": ("", "bbbv_per_second"),
    "best": ("date", "seconds"),
    "spread": ("bbbv", "seconds"),
}
FEWEST_POINTS = 2
_SMOOTHED = 12
_WIDTH, _HEIGHT = 300, 100


class Plot:
    """`spots` has each win's place, in shares of the chart from its top left corner.

    `line` is SVG points, and the ends label the axes.
    """

    def __init__(self, name: str, wins: "list[Game]") -> None:
        across, up = CHARTS[name]
        values = [game[up] for game in wins]
        steps = [game[across] for game in wins] if across else list(range(len(wins)))
        self.spots = [(x, 1 - y) for x, y in zip(_shares(steps), _shares(values))]
        self.low, self.high = written(up, min(values)), written(up, max(values))
        self.ends = (min(steps), max(steps)) if across else (wins[0]["date"], wins[-1]["date"])
        self.line = _stairs(self.spots) if name == "best" else "" if across else _trend(self.spots)


def _shares(values: list[float]) -> list[float]:
    low, high = min(values), max(values)
    return [(value - low) / (high - low) if high > low else 0.5 for value in values]


def _trend(places: list[tuple[float, float]]) -> str:
    """Through the mean of each win and those just before it."""
    heights = [y for _, y in places]
    points = []
    for at, (x, _) in enumerate(places):
        recent = heights[max(0, at + 1 - _SMOOTHED) : at + 1]
        points.append((x, sum(recent) / len(recent)))
    return _line(points if len(points) > 1 else [(0, heights[0]), (1, heights[0])])


def _stairs(places: list[tuple[float, float]]) -> str:
    """A best time stands until the next."""
    points = []
    for (x, y), (next_x, _) in zip(places, places[1:] + [(1, 0)]):
        points += [(x, y), (next_x, y)]
    return _line(points)


def _line(points: list[tuple[float, float]]) -> str:
    return " ".join(["%.1f,%.1f" % (_WIDTH * x, _HEIGHT * y) for x, y in points])
