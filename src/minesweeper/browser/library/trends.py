"""The statistics' averages and charts."""

from ...app.stats import trends
from ...app.stats.charts import CHARTS, FEWEST_POINTS, Plot
from ...app.stats.query import best_times
from ..shell.dom import attribute, closest, host, listen, one, show, write_all, write_each
from ..shell.tasks import rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.runtime.ports import Query
    from ...app.stats.collection import Collection
    from ...app.storage.history import Game
    from ..shell.dom import Element, Event
    from ..shell.text import Text

_REACH = 24  # pixels: a point is too small for a finger, so the nearest one answers


class Trends:
    def __init__(self, text: "Text", watch: "Callable[[str], None]") -> None:
        self._text = text
        self._watch = watch
        self._spots: dict[str, list[tuple[tuple[float, float], str]]] = {}  # that have a replay
        listen(one("#statistics"), "click", self._on_click)

    async def fill(self, games: "Collection | None", query: "Query | None") -> None:
        """`query` is for the wins."""
        wins, bests = [], []
        if games and query:
            wins = await trends.latest(games, query, rest)
            bests = await trends.latest(games, best_times(query), rest)
        self._text.say_all(one("#trend-words"), [trends.progress(wins)])
        for count in trends.AVERAGED:
            row = one("#averages [data-wins='%d']" % count)
            texts = [self._text.words.number(text) or "–" for text in trends.averages(wins, count)]
            write_all(row.querySelectorAll("td"), {"text": texts})
            show(row, len(wins) >= count)
        show(one("#averages"), len(wins) >= trends.AVERAGED[0])
        show(one("#points-how"), len(wins) >= FEWEST_POINTS)
        for name in CHARTS:
            self._draw(name, bests if name == "best" else wins)
            await rest()

    def _draw(self, name: str, wins: "list[Game]") -> None:
        figure = one("#chart-" + name)
        if figure.toggleAttribute("data-empty", len(wins) < FEWEST_POINTS):
            return
        plot = Plot(name, wins)
        figure.querySelector("polyline").setAttribute("points", plot.line)
        words = self._text.words
        ends = [
            str(end) if name == "spread" else words.style("day", host.localTime(str(end))[:10])
            for end in plot.ends
        ]
        write_each(
            figure.querySelectorAll("span"),
            [0, 1, 2, 3],
            {"text": [words.number(plot.high), words.number(plot.low)] + ends},
        )
        self._text.say(figure.querySelector("figcaption"), "stats.chart_" + name, n=len(wins))
        self._mark(figure.querySelector(".points"), plot.spots, wins)
        self._spots[figure.id] = [
            (at, game["id"]) for at, game in zip(plot.spots, wins) if game["kept"]
        ]

    def _mark(self, layer: "Element", spots: list[tuple[float, float]], wins: "list[Game]") -> None:
        layer.innerHTML = '<circle r="3.5"/>' * len(wins)
        attributes = {
            "cx": ["%.1f%%" % (100 * x) for x, _ in spots],
            "cy": ["%.1f%%" % (100 * y) for _, y in spots],
            "data-replay": [game["id"] if game["kept"] else None for game in wins],
        }
        write_all(layer.children, attributes)

    def _on_click(self, event: "Event") -> None:
        """A click on a point itself is the sheet's, like one on any replay's button."""
        plot = closest(event, ".plot")
        if not plot or closest(event, "circle"):
            return
        box = plot.querySelector(".points").getBoundingClientRect()
        x, y = event.clientX - box.left, event.clientY - box.top
        width, height = box.width, box.height
        near = [
            ((across * width - x) ** 2 + (down * height - y) ** 2, game_id)
            for (across, down), game_id in self._spots[attribute(plot.parentElement, "id")]
        ]
        if near and min(near)[0] <= _REACH**2:
            self._watch(min(near)[1])
