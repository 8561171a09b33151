"""The two replays of a race, side by side on one clock."""

from ....app.display.cell_labels import STATES
from ....app.play.race import words
from ....app.play.race.drawing import twin_cell
from ....app.review.playback import Playback
from ....app.runtime.i18n import hundredths
from ....formats.runs import TICK
from ...board.play_button import PlayButton
from ...shell.dom import every, focus, listen, one, show, write_each
from . import chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....app.play.race.result import Race
    from ...board.core import Core
    from ...shell.dom import Element
    from ...shell.waiting import Waiting


class Twins:
    _race: "Race"

    def __init__(self, core: "Core", waiting: "Waiting") -> None:
        self._text, self._view = core.text, core.stage.view
        self._waiting = waiting
        self._node, self._slider = one("#twins"), one("#twins input")
        self._button = PlayButton("twins-toggle", core.text, self._advance)
        self._boards: list[tuple[Playback, Element]] = []  # each with its cells
        self._ms = 0.0
        listen(self._slider, "input", lambda event: self._seek(int(self._slider.value)))
        core.stage.view.refitted.connect(self._fit)
        core.actions.add({"twins-toggle": self._toggle})

    async def open(self, race: "Race") -> None:
        """At the moment that decided the race."""
        self.close()
        self._race = race
        for figure, place in zip(every("figure", self._node), chart.places(race)):
            caption, record = figure.querySelector("figcaption"), race.runs[place].record
            if record is None:
                self._text.say_all(caption, [words.about(race, place, "no_moves")])
                continue
            self._text.say(caption, "verbatim", text=words.name_of(race, place))
            playback, field = Playback(record, []), figure.querySelector(".cells")
            await self._waiting.through("waiting.replay", playback.prepare())
            field.innerHTML = '<i data-state="covered"></i>' * record.board.grid.size
            self._boards.append((playback, field.children))
        self._slider.max = str(race.ms)
        self._fit()
        self._seek(race.decided_at())
        show(self._node)
        focus(self._button.node)

    def close(self) -> None:
        """The boards go too: they tell where the mines are."""
        self._button.pause()
        self._boards = []
        show(self._node, False)
        for field in every(".cells", self._node):
            field.replaceChildren()

    def _fit(self) -> None:
        if self._boards:
            grid = self._race.course.board.grid
            cell = twin_cell(self._view.size, grid.rows, grid.cols)
            self._node.style.cssText = "--cell:%dpx;--cols:%d" % (cell, grid.cols)

    def _toggle(self) -> None:
        if self._button.is_playing:
            self._button.pause()
            return
        if self._ms >= self._race.ms:
            self._seek(0)
        self._button.play()

    def _advance(self, elapsed: float) -> None:
        self._seek(min(self._race.ms, self._ms + elapsed))
        if self._ms >= self._race.ms:
            self._button.pause()

    def _seek(self, to: float) -> None:
        self._ms, ms = to, int(to)
        for playback, cells in self._boards:
            changed = playback.seek_time(ms + TICK - 1)  # a race's times are cut to the tick
            states = [STATES[playback.game.cells[cell]] for cell in changed]
            digits = [state if state.isdigit() and state != "0" else "" for state in states]
            write_each(cells, changed, {"data-state": states, "text": digits})
        time = self._text.words("seconds", n=hundredths(ms))
        self._slider.value, one("#twins-time").textContent = str(ms), time
        self._slider.setAttribute("aria-valuetext", time)
        chart.mark(one("#duel .race-chart"), self._race, ms)
