"""The coach on the statistics screen. While it shows, games that lack a review get one."""

from ...app.review.background import is_outdated
from ...app.runtime.i18n import hundredths
from ...app.stats import findings
from ...engine.errors import InputError
from ..shell.dom import attribute, closest, every, from_template, listen, one, show, write_all
from ..shell.tasks import in_slices, rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...app.review.background import BackgroundReview
    from ...app.runtime.ports import Query
    from ...app.stats.collection import Collection
    from ...app.stats.findings import Studied
    from ..board.core import Core
    from ..shell.dom import Event

_REVIEWS_BETWEEN_FILLS = 5
_LINKS = ("lesson", "puzzles", "replay")


class Findings:
    """`teach` opens a `lesson` or a `puzzle`, as those parameters of the address do."""

    def __init__(
        self, core: "Core", review: "BackgroundReview", teach: "Callable[[dict[str, str]], object]"
    ) -> None:
        self._text = core.text
        self._background = review
        self._teach = teach
        self._reviewing = core.scene.inner()
        self._shown: list[object] = []
        listen(one("#statistics"), "click", self._on_click)

    async def fill(self, games: "Collection | None", query: "Query", whose: str) -> None:
        """`whose` names the player, unless the games are this player's own."""
        self._reviewing.end()
        studied = await findings.study(games, query, rest) if games else []
        scope = "finding.scope_of" if whose else "finding.scope"
        self._text.say(one("#findings-scope"), scope, name=whose)
        await self._show(studied)
        if games:
            self._reviewing.start(self._review(games, studied))

    async def _review(self, games: "Collection", studied: "Studied") -> None:
        due = [at for at, (game, note) in enumerate(studied) if game["kept"] and is_outdated(note)]
        note = one("#reviewing")
        while due:
            self._text.say(note, "finding.reviewing", n=len(due))
            at = due.pop()
            game = studied[at][0]
            try:
                replay = await in_slices(await games.reading(game["id"]))
                studied[at] = game, await self._background.make_note(game, replay.record)
            except InputError:  # nobody asked for this review, and the next visit tries again
                pass
            if len(due) % _REVIEWS_BETWEEN_FILLS == 0:
                await self._show(studied)
        self._text.say_all(note, [])

    async def _show(self, studied: "Studied") -> None:
        found = findings.findings(studied)
        show(one("#no-findings"), not found)
        is_few = len(studied) < findings.FEWEST_GAMES
        self._text.say(
            one("#no-findings"),
            "finding.too_few" if is_few else "finding.none",
            n=findings.FEWEST_GAMES,
        )
        if [finding.name for finding in found] != self._shown:  # or the focus would be lost
            self._shown = [finding.name for finding in found]
            items = [from_template("finding") for _ in found]
            one("#findings").replaceChildren(*items[:1])
            one("#more-findings").replaceChildren(*items[1:])
        for item, finding in zip(every("#findings li, #more-findings li"), found):
            item.setAttribute("data-finding", finding.name)
            self._text.say_all(item.firstElementChild, finding.sentences)
            links = [finding.pattern or None, finding.pattern or None, finding.replay or None]
            attributes = {
                "text": [self._text.words("finding." + name) for name in _LINKS],
                "value": links,
                "data-replay": [None, None, links[2]],
                "hidden": [None if link else "" for link in links],
            }
            write_all(item.querySelectorAll("button"), attributes)
        await rest()
        self._show_paces(studied)

    def _show_paces(self, studied: "Studied") -> None:
        rows, words, texts = findings.paces(studied), self._text.words, []
        for pattern, moves, ms, earlier, later in rows:
            times = [
                "–" if each is None else words.number(hundredths(each))
                for each in (ms, earlier, later)
            ]
            texts += [words("pattern." + pattern), str(moves)] + times
        body = one("#paces tbody")
        body.innerHTML = ("<tr>" + "<td></td>" * 5 + "</tr>") * len(rows)
        write_all(body.querySelectorAll("td"), {"text": texts})
        show(one("#paces"), rows)

    def _on_click(self, event: "Event") -> None:
        link = closest(event, "[data-teach]")
        if link:
            self._teach({attribute(link, "data-teach"): link.value})
