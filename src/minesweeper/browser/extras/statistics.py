"""The statistics screen. It reads the records and one page of games, however many are stored."""

from ...app.charts import chart
from ...app.i18n import hundredths, percent
from ...app.records import counts_of, table_of
from ...formats.replay import Replay
from ..dom import attribute, closest, every, from_template, host, listen, one, show, write_each
from ..tasks import spawn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.history import History
    from ...app.ports import Data
    from ..dom import Element, Event
    from ..page import Page

_PAGE = 20
_CHARTED = 200


class Statistics:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._history: History | None = page.features["archive"].history
        self._sheet = one("#statistics")
        self._skip = 0
        self._version = 0
        listen(self._sheet, "change", lambda event: self._turn_to(0))
        listen(self._sheet, "click", self._on_click)
        page.on("statistics-screen", lambda: self._turn_to(self._skip))
        page.on("language", lambda: None if self._sheet.hidden else self._turn_to(self._skip))
        page.actions.update(
            {
                "older": lambda: self._turn_to(self._skip + _PAGE),
                "newer": lambda: self._turn_to(max(0, self._skip - _PAGE)),
            }
        )

    def open(self) -> None:
        self._skip = 0
        one("#stats-level").value = self._page.menu.level
        self._page.go("statistics")

    def _turn_to(self, skip: int) -> None:
        self._skip = skip
        self._version += 1
        self._sheet.setAttribute("aria-busy", "true")
        spawn(self._fill(self._version))

    async def _fill(self, version: int) -> None:
        kind, level = one("#stats-kind").value, one("#stats-level")
        level.disabled = kind == "daily"
        if kind == "daily":
            level.value = "intermediate"
        category, history = kind + "/" + level.value, self._history
        self._show_counts(category)
        recent: list[Data] = []
        listed: list[Data] = []
        replays: set[str] = set()
        try:
            if history:
                recent = listed = await history.latest(category, 0, _CHARTED)
                replays = await history.replay_ids()
                if self._skip:
                    listed = await history.latest(category, self._skip, _PAGE + 1)
        finally:
            if version == self._version:
                self._show_times(category, replays)
                self._show_charts([game for game in reversed(recent) if game["result"] == "won"])
                self._show_games(listed[: _PAGE + 1], replays)
                self._sheet.setAttribute("aria-busy", "false")

    def _show_counts(self, category: str) -> None:
        profile = self._page.profile
        records = profile.records.read()
        played, won, abandoned = counts_of(records, category)
        table = table_of(records, category)
        daily = category.startswith("daily")
        counts = {
            "played": played,
            "won": won,
            "rate": percent(won / played if played else 0) + "%",
            "abandoned": abandoned,
            "streak": profile.daily.streak(host.today()) if daily else table["streak"][1],
            "longest": profile.daily.longest_streak() if daily else table["longest"],
        }
        for element in every("[data-count]", self._sheet):
            element.textContent = str(counts[attribute(element, "data-count")])

    def _show_times(self, category: str, replays: set[str]) -> None:
        words, body = self._page.words, one("#best-times")
        table = table_of(self._page.profile.records.read(), category)
        ranks = [(str(rank), time) for rank, time in enumerate(table["best"], 1)]
        ranks += [(words("stats.flagless"), time) for time in table["flagless"]]
        body.replaceChildren()
        for rank, (ms, date, game_id, name) in ranks:
            texts = [
                rank,
                hundredths(ms),
                name or words("name.anonymous"),
                host.localTime(str(date))[:10],
            ]
            body.append(self._row("time-row", texts, game_id, replays))
        show(one("#no-times"), not ranks)

    def _show_games(self, games: "list[Data]", replays: set[str]) -> None:
        words, body = self._page.words, one("#games")
        body.replaceChildren()
        for game in games[:_PAGE]:
            result = words("stats." + game["result"] + "_game") + ("" if game["ranked"] else " *")
            bbbv = "%d/%d" % (game["bbbv_solved"], game["bbbv"])
            speed = "%.2f" % game["bbbv_per_second"]
            texts = [
                host.localTime(str(game["date"]))[:16],
                result,
                hundredths(game["ms"]),
                bbbv,
                speed,
            ]
            body.append(self._row("game-row", texts, game["id"], replays))
        show(one("#no-games"), not games)
        one("[data-action=newer]").setAttribute("aria-disabled", str(not self._skip).lower())
        one("[data-action=older]").setAttribute("aria-disabled", str(len(games) <= _PAGE).lower())

    def _row(self, template: str, texts: list[str], game_id: str, replays: set[str]) -> "Element":
        row = from_template(template)
        write_each(row.children, list(range(len(texts))), {"text": texts})
        button = row.querySelector("button")
        button.setAttribute("data-replay", game_id)
        button.setAttribute("aria-label", self._page.words("stats.watch", game=" ".join(texts[:3])))
        show(button, game_id in replays)
        return row

    def _show_charts(self, wins: "list[Data]") -> None:
        series = {
            "time": [game["ms"] // 10 / 100 for game in wins],
            "speed": [game["bbbv_per_second"] for game in wins],
        }
        for name, values in series.items():
            figure = one("#chart-" + name)
            points, low, high = chart(values)
            figure.toggleAttribute("data-empty", not values)
            for line in every("polyline", figure):
                line.setAttribute("points", points)
            figure.querySelector(".low").textContent = "%.2f" % low
            figure.querySelector(".high").textContent = "%.2f" % high
            self._page.text.say(
                figure.querySelector("figcaption"), "stats.chart_" + name, n=len(values)
            )

    def _on_click(self, event: "Event") -> None:
        button = closest(event, "[data-replay]")
        if button:
            spawn(self._watch(attribute(button, "data-replay")))

    async def _watch(self, game_id: str) -> None:
        if self._history:
            record = await self._history.replay(game_id)
            if not self._sheet.hidden:
                await self._page.features["replay"].open(Replay(record), "statistics")
