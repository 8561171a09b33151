"""The statistics screen: which of its parts to fill when, and what its buttons do."""

from ...app.runtime.i18n import DOT
from ...app.stats import csv_export
from ...app.stats.collection import Collection
from ...app.stats.imported_bests import bests
from ...app.stats.players import Players
from ...app.stats.query import fairly_played, narrowed, wins_like
from ...app.stats.standing import Standing
from ...app.stats.statistics import focus_of
from ...app.stats.trends import leading_game
from ...engine.errors import InputError
from ..shell.dom import attribute, closest, host, listen, one, set_aria, show
from ..shell.downloads import Download
from ..shell.tasks import rest, visit
from .filters import Filters
from .names import decoder
from .pooling import Pooling
from .tables import PAGE, Tables
from .trends import Trends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from ...app.runtime.i18n import Sentence
    from ...app.runtime.ports import Query
    from ...app.storage.archive import Archive
    from ...app.storage.history import Game
    from ...formats.replay import Replay
    from ..board.core import Core
    from ..board.parts import SharedParts
    from ..shell.dom import Event
    from .findings import Findings

    # Takes a replay, whether its time is one to beat, and its game.
    Watch = Callable[[Replay, bool, Game], Awaitable[object]]


class Statistics:
    def __init__(
        self,
        core: "Core",
        shared: "SharedParts",
        archive: "Archive",
        findings: "Findings",
        watch: "Watch",
    ) -> None:
        self._profile = core.profile
        self._archive = archive
        self._screens = core.screens
        self._text = core.text
        self._waiting = shared.waiting
        self._findings = findings
        self._watch = watch
        self._sheet = one("#statistics")
        self._players = Players(core.profile.store)
        self._filters = Filters(core.profile, self._players, core.text)
        self._tables = Tables(core.text)
        self._pooling = Pooling(self._players, core.text, self._show_player)
        self._skip = 0
        self._leads_to_list = False  # once all that stands above it has its height
        self._level = "beginner"  # whose records show while there is no game to go by
        self._games: Collection | None = None
        self._showing = core.screens.scene.inner()  # as long as the games are held
        self._work = self._showing.inner()
        self._opening, self._exporting = self._work.inner(), visit.inner()
        self._trends = Trends(core.text, self._open_replay)
        self._showing.ended.connect(self._let_go)
        core.actions.cancelled.connect(self._opening.end)
        core.actions.cancelled.connect(self._exporting.end)
        listen(self._sheet, "change", self._on_change)
        listen(self._sheet, "click", self._on_click)
        core.screens.fillers["statistics"] = self._load
        core.text.changed.connect(self._refresh)
        core.actions.add(
            {
                "filters": self._toggle_filters,
                "older": lambda: self._turn_to(self._skip + PAGE),
                "newer": lambda: self._turn_to(max(0, self._skip - PAGE)),
                "export-csv": lambda: self._exporting.start(self._export()),
                "clear-filters": lambda: self.open(self._level, self._filters["source"]),
                "remove-imported": lambda: core.dialogs.confirm(
                    "confirm.remove", lambda: visit.start(self._remove())
                ),
            }
        )

    def open(self, level: str, source: str = "mine") -> None:
        self._level, self._leads_to_list = level, False
        self._filters["source"] = source
        self._clear_filters()
        self._screens.go("statistics")

    def see_imported(self, level: str) -> None:
        self.open(level, "imported")
        self._leads_to_list = True

    def _toggle_filters(self) -> None:
        is_folded = one("#filters").toggleAttribute("hidden")
        set_aria(one("[data-action=filters]"), "expanded", not is_folded)

    def _show_list(self) -> None:
        """`scrollIntoView` would scroll an embedding page too."""
        one("#listing").open = True
        top = one("#listing").getBoundingClientRect().top
        self._sheet.scrollBy(0, top - self._sheet.getBoundingClientRect().top)
        self._screens.focus(one("#games-count"))

    def _refresh(self) -> None:
        if not self._sheet.hidden:
            self._load()

    def _show_player(self, player: str) -> None:
        self._skip, self._filters["player"] = 0, "=" + player
        self._load()

    def _clear_filters(self) -> None:
        self._skip = 0
        self._filters.clear()

    async def _collection(self) -> Collection | None:
        is_imported = self._filters["source"] == "imported"
        opens = await self._archive.settle()
        decode = decoder(self._profile.settings)
        return Collection(self._archive, is_imported, decode) if opens else None

    def _let_go(self) -> None:
        if self._games:
            self._games.close()
        self._games = None

    def _load(self) -> None:
        self._sheet.setAttribute("aria-busy", "true")
        self._showing.restart(self._read())

    async def _read(self) -> None:
        self._games = games = await self._collection()
        self._sheet.setAttribute("data-source", self._filters["source"])
        if games and games.is_imported:
            await self._players.read(games, rest)
            self._filters.list_players()
        self._work.restart(self._fill(True))

    def _turn_to(self, skip: int, filtered: bool = False) -> None:
        self._skip = skip
        self._sheet.setAttribute("aria-busy", "true")
        if not self._showing.busy:  # else it will fill by the filters as they are then
            self._work.restart(self._fill(filtered or self._work.busy))

    async def _fill(self, whole: bool) -> None:
        """The page of games comes first, and the rest only if the filters have changed."""
        games, query = self._games, self._filters.query()
        total = await self._tables.show_games(games, query, self._skip)
        none = "stats.no_match" if query["where"] else "stats.none_" + self._filters["source"]
        self._text.say(one("#no-games span"), none)
        show(one("#no-games"), not total)
        show(one("[data-action=clear-filters]"), query["where"])
        self._sheet.toggleAttribute("data-empty", not total)
        if whole:
            await self._sum_up(games, query)
        if self._leads_to_list:
            self._leads_to_list = False
            self._show_list()
        self._sheet.setAttribute("aria-busy", "false")

    async def _sum_up(self, games: Collection | None, query: "Query") -> None:
        query = fairly_played(query)
        latest = await leading_game(games, query) if games else None
        player, whose = None, ""
        if games and games.is_imported and latest:
            player = self._players.called(games.player_of(latest))
            whose = player or self._text.words("name.anonymous")
            query = narrowed(query, ("player", "in", self._players.stored_names(player)))
        category = focus_of(latest, self._filters["kind"], self._filters["level"], self._level)
        self._name_focus(whose, category, latest)
        self._pooling.fill(player)
        if self._filters["source"] == "mine":
            standing = Standing(self._profile, category, games, query, latest)
            await self._tables.show_records(games, standing)
        else:
            self._tables.show_bests(await bests(games, query, latest) if games and latest else [])
        await rest()
        ranked_only = not (whose or one("#stats-unranked").checked)
        await self._trends.fill(games, wins_like(latest, query, ranked_only) if latest else None)
        await self._findings.fill(games, query, whose)

    def _name_focus(self, whose: str, category: str, latest: "Game | None") -> None:
        kind, _, level = category.partition("/")
        size = self._filters.words_for("level", level)
        if latest and level == "custom":
            size = [
                ["size", {"rows": latest["rows"], "cols": latest["cols"], "n": latest["mines"]}]
            ]
        player: list[Sentence] = [["stats.whose", {"name": whose}], DOT] if whose else []
        named = player + self._filters.words_for("kind", kind) + [DOT] + size
        self._text.say_all(one("#stats-focus"), named)

    def _on_change(self, event: "Event") -> None:
        if closest(event, "#pool"):
            return
        if event.target.id == "stats-source":
            self._clear_filters()
            self._load()
            return
        if event.target.id == "stats-kind" and self._filters["kind"] == "daily":
            self._filters["level"] = "intermediate"
        self._turn_to(0, filtered=True)

    def _on_click(self, event: "Event") -> None:
        replay, heading = closest(event, "[data-replay]"), closest(event, "[data-sort]")
        if replay:
            self._open_replay(attribute(replay, "data-replay"))
        elif heading:
            self._tables.sort_by(heading)
            self._turn_to(0)

    def _open_replay(self, game_id: str) -> None:
        self._opening.restart(self._replay(game_id))

    async def _replay(self, game_id: str) -> None:
        games = self._games
        if games:
            replay = await self._waiting.through("waiting.read", await games.reading(game_id))
            game = await games.game(game_id)
            await self._watch(replay, games.is_imported or game["ranked"], game)

    async def _export(self) -> None:
        download, query = Download("csv"), self._filters.query()
        with self._waiting("waiting.write") as wait:

            async def report(share: float) -> None:
                wait.report(share)
                await rest()

            games = await self._collection()  # its own, as the screen may be left meanwhile
            try:
                await csv_export.export(games, query, download.add_text, host.localTime, report)
            finally:
                if games:
                    games.close()
        download.save()

    async def _remove(self) -> None:
        query, games = self._filters.query(), await self._collection()
        if games is None:
            raise InputError("storage.history")
        try:
            self._sheet.setAttribute("aria-busy", "true")
            self._text.announce(self._text.words("import.removed", n=await games.remove(query)))
        finally:
            games.close()
            self._clear_filters()
            self._refresh()
