"""The statistics screen: its filters, and the games that pass them."""

from ...app import spreadsheet
from ...app.collection import Collection, with_figures
from ...app.selection import ANY, COLUMN, FILTERS, Sorting, query_of
from ...app.statistics import counts, game_line, has_played, time_lines
from ...app.trends import leading_game, wins_like
from ...engine.errors import InputError
from ..shell.dom import (
    attribute,
    closest,
    document,
    enable,
    every,
    host,
    listen,
    one,
    show,
    today,
    write_each,
)
from ..shell.downloads import Download
from ..shell.tasks import rest, visit
from .names import decoder
from .trends import Trends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ...app.archive import Archive
    from ...app.collection import Game
    from ...app.forms import Query, Sentence
    from ...app.profile import Profile
    from ...app.statistics import Line
    from ...formats.replay import Replay
    from ..shell.actions import Actions
    from ..shell.dialogs import Dialogs
    from ..shell.dom import Event
    from ..shell.screens import Screens
    from ..shell.text import Text
    from ..shell.waiting import Waiting
    from .findings import Findings

    # Takes a replay, whether its time is one to beat, and its id if it is the player's own.
    Watch = Callable[[Replay, bool, str], Awaitable[object]]

_PAGE = 20
_MOST_PLAYERS = 100


class Statistics:
    def __init__(
        self,
        profile: "Profile",
        archive: "Archive",
        screens: "Screens",
        text: "Text",
        actions: "Actions",
        dialogs: "Dialogs",
        waiting: "Waiting",
        findings: "Findings",
        watch: "Watch",
    ) -> None:
        self._profile = profile
        self._archive = archive
        self._screens = screens
        self._text = text
        self._waiting = waiting
        self._findings = findings
        self._watch = watch
        self._sheet = one("#statistics")
        self._skip, self._sorting = 0, Sorting()
        self._level = "beginner"  # whose records show while there is no game to go by
        self._games: Collection | None = None
        self._showing = screens.scene.inner()  # as long as the games are held
        self._work = self._showing.inner()
        self._opening, self._exporting = self._work.inner(), visit.inner()
        self._trends = Trends(text, self._open_replay)
        self._showing.ended.connect(self._let_go)
        actions.cancelled.connect(self._opening.end)
        actions.cancelled.connect(self._exporting.end)
        listen(self._sheet, "change", self._on_change)
        listen(self._sheet, "click", self._on_click)
        screens.fillers["statistics"] = self._load
        text.changed.connect(self._refresh)
        actions.add(
            {
                "older": lambda: self._turn_to(self._skip + _PAGE),
                "newer": lambda: self._turn_to(max(0, self._skip - _PAGE)),
                "export-csv": lambda: self._exporting.start(self._export()),
                "clear-filters": lambda: self.open(self._level, one("#stats-source").value),
                "remove-imported": lambda: dialogs.confirm(
                    "confirm.remove", lambda: visit.start(self._remove())
                ),
            }
        )

    def open(self, level: str, source: str = "mine") -> None:
        self._level = level
        one("#stats-source").value = source
        self._clear_filters()
        self._screens.go("statistics")

    def _refresh(self) -> None:
        if not self._sheet.hidden:
            self._load()

    def _clear_filters(self) -> None:
        self._skip = 0
        for name in FILTERS[1:]:
            one("#stats-" + name).value = "" if name in ("from", "until") else ANY
        is_mine = one("#stats-source").value == "mine"
        for option in every("#stats-kind [data-once-played]"):
            option.hidden = option.disabled = is_mine and not has_played(
                self._profile, option.value
            )

    def _query(self) -> "Query":
        return query_of({name: one("#stats-" + name).value for name in FILTERS}, host.localTime)

    async def _collection(self) -> Collection | None:
        is_imported = one("#stats-source").value == "imported"
        history = await self._archive.complete_history()
        decode = decoder(self._profile.settings)
        return Collection(history.database, is_imported, decode) if history else None

    def _let_go(self) -> None:
        if self._games:
            self._games.close()
        self._games = None

    def _load(self) -> None:
        self._sheet.setAttribute("aria-busy", "true")
        self._showing.restart(self._read())

    async def _read(self) -> None:
        self._games = games = await self._collection()
        if games:
            await games.open()
        self._sheet.setAttribute("data-source", one("#stats-source").value)
        if games and games.is_imported:
            await self._list_players(games)
        self._work.restart(self._fill(True))

    def _turn_to(self, skip: int, filtered: bool = False) -> None:
        self._skip = skip
        self._sheet.setAttribute("aria-busy", "true")
        if not self._showing.busy:  # else it will fill by the filters as they are then
            self._work.restart(self._fill(filtered or self._work.busy))

    async def _fill(self, whole: bool) -> None:
        """The page of games comes first, and the rest only if the filters have changed."""
        games, query = self._games, self._query()
        await self._show_games(games, query)
        if whole:
            latest = await leading_game(games, query) if games else None
            await self._show_standing(latest)
            await rest()
            is_mine = games is not None and not games.is_imported
            ranked_only = is_mine and not one("#stats-unranked").checked
            await self._trends.fill(
                games, wins_like(latest, query, ranked_only) if latest else None
            )
            await self._findings.fill(games, query)
        self._sheet.setAttribute("aria-busy", "false")

    async def _show_games(self, games: Collection | None, query: "Query") -> None:
        total, lines, kept = 0, [], []
        if games:
            total, page = await games.page(self._sorting.applied(query), self._skip, _PAGE)
            words = self._text.words
            lines = [
                game_line(with_figures(game), games.player_of(game), words, host.localTime)
                for game in page
            ]
            kept = [game["kept"] for game in page]
        self._show_lines("#games", "game-row", lines, kept)
        one("#games").setAttribute("data-count", str(total))
        self._text.say(one("#games-count"), "stats.count", n=total)
        none = "stats.no_match" if query["where"] else "stats.none_" + one("#stats-source").value
        self._text.say(one("#no-games span"), none)
        show(one("#no-games"), not total)
        show(one("[data-action=clear-filters]"), query["where"])
        self._sheet.toggleAttribute("data-empty", not total)
        enable("newer", self._skip > 0)
        enable("older", total > self._skip + _PAGE)

    async def _show_standing(self, latest: "Game | None") -> None:
        """Records belong to one kind and level: those of the latest game that passes."""
        kind, level = one("#stats-kind").value, one("#stats-level").value
        kind, level = "classic" if kind == ANY else kind, self._level if level == ANY else level
        category = kind + "/" + ("intermediate" if kind == "daily" else level)
        category = latest["category"] if latest else category
        named: list[Sentence] = []
        for name, value in zip(("kind", "level"), category.split("/")):
            keys = [
                attribute(each, "data-t")
                for each in every("#stats-%s option" % name)
                if each.value == value
            ]
            named += [[key, {}] for key in keys] + ([["dot", {}]] if name == "kind" else [])
        if latest and category.endswith("/custom"):
            named[-1] = [
                "size",
                {"rows": latest["rows"], "cols": latest["cols"], "n": latest["mines"]},
            ]
        self._text.say_all(one("#stats-focus"), named)
        shown = counts(self._profile, category, today())
        for element in every("dd[data-count]", self._sheet):
            element.textContent = str(shown[attribute(element, "data-count")])
        times = time_lines(self._profile, category, self._text.words, host.localTime)
        kept = []
        for game_id, _ in times:
            kept.append(self._games is not None and await self._games.has_replay(game_id))
        self._show_lines("#best-times", "time-row", times, kept)
        show(one("#no-times"), not times)

    def _show_lines(
        self, selector: str, template: str, lines: "list[Line]", kept: list[bool]
    ) -> None:
        body, words = one(selector), self._text.words
        body.innerHTML = one("template#" + template).innerHTML * len(lines)
        texts = [text for _, cells in lines for text in cells]
        write_each(
            body.querySelectorAll("td:not(:last-child)"), list(range(len(texts))), {"text": texts}
        )
        attributes = {
            "data-replay": [game_id for game_id, _ in lines],
            "aria-label": [words("stats.watch", game=" ".join(cells[:3])) for _, cells in lines],
            "hidden": [None if is_kept else "" for is_kept in kept],
        }
        write_each(body.querySelectorAll("button"), list(range(len(lines))), attributes)

    async def _list_players(self, games: Collection) -> None:
        query: Query = {"where": [], "distinct": COLUMN["player"]}
        _, found = await games.page(query, 0, _MOST_PLAYERS)
        players = one("#stats-player")
        chosen, names = (
            players.value,
            sorted([(games.player_of(game), game["player"]) for game in found]),
        )
        players.replaceChildren(players.firstElementChild)
        for shown, stored in names:
            option = document.createElement("option")
            option.value = "=" + stored
            option.textContent = shown or self._text.words("name.anonymous")
            players.append(option)
        players.value = chosen if chosen[1:] in [stored for _, stored in names] else ANY

    def _on_change(self, event: "Event") -> None:
        if event.target.id == "stats-source":
            self._clear_filters()
            self._load()
            return
        if one("#stats-kind").value == "daily" and event.target.id == "stats-kind":
            one("#stats-level").value = "intermediate"
        self._turn_to(0, filtered=True)

    def _on_click(self, event: "Event") -> None:
        replay, heading = closest(event, "[data-replay]"), closest(event, "[data-sort]")
        if replay:
            self._open_replay(attribute(replay, "data-replay"))
        elif heading:
            self._sorting.choose(attribute(heading, "data-sort"))
            one("#statistics [aria-sort]").removeAttribute("aria-sort")
            way = "descending" if self._sorting.descending else "ascending"
            heading.parentElement.setAttribute("aria-sort", way)
            self._turn_to(0)

    def _open_replay(self, game_id: str) -> None:
        self._opening.restart(self._replay(game_id))

    async def _replay(self, game_id: str) -> None:
        games, history = self._games, self._archive.history
        if games and history:
            replay = await self._waiting.through("waiting.read", await games.reading(game_id))
            timed = games.is_imported or await history.was_ranked(game_id)
            await self._watch(replay, timed, "" if games.is_imported else game_id)

    async def _export(self) -> None:
        download, query = Download("csv"), self._query()
        with self._waiting("waiting.write") as wait:

            async def report(share: float) -> None:
                wait.report(share)
                await rest()

            games = await self._collection()  # its own, as the screen may be left meanwhile
            try:
                if games:
                    await games.open()
                await spreadsheet.export(games, query, download.add_text, host.localTime, report)
            finally:
                if games:
                    games.close()
        download.save()

    async def _remove(self) -> None:
        query, games = self._query(), await self._collection()
        if games is None:
            raise InputError("storage.history")
        try:
            self._sheet.setAttribute("aria-busy", "true")
            await games.open()
            self._text.announce(self._text.words("import.removed", n=await games.remove(query)))
        finally:
            games.close()
            self._clear_filters()
            self._refresh()
