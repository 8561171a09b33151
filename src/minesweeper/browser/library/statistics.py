"""The statistics screen. It reads the records and one page of games, however many are stored."""

from ...app.charts import chart
from ...app.history import reading_replay
from ...app.statistics import counts, game_line, has_played, series, time_lines
from ..shell.dom import (
    attribute,
    closest,
    every,
    from_template,
    host,
    listen,
    one,
    show,
    today,
    write_each,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ...app.archive import Archive
    from ...app.forms import Summary
    from ...app.profile import Profile
    from ...app.statistics import Line
    from ...engine.record import Record
    from ..shell.actions import Actions
    from ..shell.dom import Event
    from ..shell.screens import Screens
    from ..shell.text import Text
    from ..shell.waiting import Waiting

    # Takes a record, whether its time is one to beat, and its game's id.
    Watch = Callable[[Record, bool, str], Awaitable[object]]

_PAGE = 20
_CHARTED = 200


class Statistics:
    def __init__(
        self,
        profile: "Profile",
        archive: "Archive",
        screens: "Screens",
        text: "Text",
        actions: "Actions",
        waiting: "Waiting",
        watch: "Watch",
    ) -> None:
        self._profile = profile
        self._archive = archive
        self._screens = screens
        self._text = text
        self._waiting = waiting
        self._watch = watch
        self._sheet = one("#statistics")
        self._skip = 0
        self._work = screens.scene.inner()
        self._opening = self._work.inner()
        actions.cancelled.connect(self._opening.end)
        listen(self._sheet, "change", lambda event: self._turn_to(0))
        listen(self._sheet, "click", self._on_click)
        screens.fillers["statistics"] = lambda: self._turn_to(self._skip)
        text.changed.connect(lambda: None if self._sheet.hidden else self._turn_to(self._skip))
        actions.add(
            {
                "older": lambda: self._turn_to(self._skip + _PAGE),
                "newer": lambda: self._turn_to(max(0, self._skip - _PAGE)),
            }
        )

    def open(self, level: str) -> None:
        self._skip = 0
        one("#stats-level").value = level
        kinds = one("#stats-kind")
        for option in every("[data-once-played]", kinds):
            option.hidden = option.disabled = not has_played(self._profile, option.value)
            if option.hidden and option.selected:
                kinds.value = "classic"
        self._screens.go("statistics")

    def _turn_to(self, skip: int) -> None:
        self._skip = skip
        self._sheet.setAttribute("aria-busy", "true")
        self._work.restart(self._fill())

    async def _fill(self) -> None:
        kind, level = one("#stats-kind").value, one("#stats-level")
        level.disabled = kind == "daily"
        if kind == "daily":
            level.value = "intermediate"
        category = kind + "/" + level.value
        shown = counts(self._profile, category, today())
        for element in every("[data-count]", self._sheet):
            element.textContent = str(shown[attribute(element, "data-count")])
        recent: list[Summary] = []
        listed: list[Summary] = []
        replays: set[str] = set()
        history = await self._archive.complete_history()
        if history:
            recent = listed = await history.latest(category, 0, _CHARTED)
            replays = await history.replay_ids()
            if self._skip:
                listed = await history.latest(category, self._skip, _PAGE + 1)
        words = self._text.words
        times = time_lines(self._profile, category, words, host.localTime)
        self._show_lines("#best-times", "time-row", times, replays)
        show(one("#no-times"), not times)
        games = [game_line(game, words, host.localTime) for game in listed[:_PAGE]]
        self._show_lines("#games", "game-row", games, replays)
        show(one("#no-games"), not games)
        one("[data-action=newer]").setAttribute("aria-disabled", str(not self._skip).lower())
        one("[data-action=older]").setAttribute("aria-disabled", str(len(listed) <= _PAGE).lower())
        self._show_charts(series(recent, one("#stats-unranked").checked))
        self._sheet.setAttribute("aria-busy", "false")

    def _show_lines(self, body: str, template: str, lines: "list[Line]", replays: set[str]) -> None:
        one(body).replaceChildren()
        for game_id, texts in lines:
            row = from_template(template)
            write_each(row.children, list(range(len(texts))), {"text": texts})
            button, game = row.querySelector("button"), " ".join(texts[:3])
            button.setAttribute("data-replay", game_id)
            button.setAttribute("aria-label", self._text.words("stats.watch", game=game))
            show(button, game_id in replays)
            one(body).append(row)

    def _show_charts(self, charts: dict[str, list[float]]) -> None:
        for name, values in charts.items():
            figure = one("#chart-" + name)
            points, low, high = chart(values)
            figure.toggleAttribute("data-empty", not values)
            for line in every("polyline", figure):
                line.setAttribute("points", points)
            figure.querySelector(".low").textContent = "%.2f" % low
            figure.querySelector(".high").textContent = "%.2f" % high
            self._text.say(figure.querySelector("figcaption"), "stats.chart_" + name, n=len(values))

    def _on_click(self, event: "Event") -> None:
        button = closest(event, "[data-replay]")
        if button:
            self._opening.restart(self._open_replay(attribute(button, "data-replay")))

    async def _open_replay(self, game_id: str) -> None:
        history = self._archive.history
        if history:
            reading = reading_replay(await history.replay_row(game_id))
            record = await self._waiting.through("waiting.read", reading)
            await self._watch(record, await history.was_ranked(game_id), game_id)
