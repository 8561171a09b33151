"""The calendar of daily boards."""

import js

from ...app.play.calendar import days_of, shifted, weekday
from ...app.play.daily_result import daily_text
from ..shell.dom import (
    attribute,
    closest,
    enable,
    every,
    from_template,
    host,
    listen,
    one,
    show,
    today,
)
from ..shell.location import page_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..board.core import Core
    from ..board.parts import SharedParts
    from ..shell.dom import Event


class Calendar:
    def __init__(self, core: "Core", shared: "SharedParts", play: "Callable[[str], None]") -> None:
        self._profile = core.profile
        self._screens = screens = core.screens
        self._text = core.text
        self._stars = shared.pupil.stars
        self._play = play
        self._month = ""
        self._days, self._played = one("#days"), one("#result-day")
        screens.fillers["calendar"] = self._fill
        core.text.changed.connect(lambda: self._fill() if screens.current == "calendar" else None)
        listen(self._days, "click", self._on_click)
        listen(self._played, "change", lambda event: self._fill_result())
        core.actions.add(
            {
                "earlier-month": lambda: self._turn(-1),
                "later-month": lambda: self._turn(1),
                "copy-result": lambda: shared.clipboard.copy(one("#daily-result")),
            }
        )

    def open(self) -> None:
        self._month = today()[:7]
        self._screens.go("calendar")

    def _turn(self, step: int) -> None:
        self._month = shifted(self._month, step)
        self._fill()

    def _fill(self) -> None:
        profile, words, month, now = self._profile, self._text.words, self._month, today()
        outcomes, dates = profile.daily_outcomes(), days_of(month)
        one("#month").textContent = words.style("month", dates[0])
        first = host.firstWeekday()
        for at, heading in enumerate(every("#weekdays span")):
            heading.textContent = words.style(
                "weekday", dates[(first + at - weekday(dates[0])) % 7]
            )
        enable("later-month", month < max([now] + list(outcomes))[:7])
        one("#streak").textContent = str(profile.daily_streak(now))
        one("#best-streak").textContent = str(profile.daily.longest_streak())
        self._days.replaceChildren()
        self._days.style.cssText = "--first:%d" % ((weekday(dates[0]) - first) % 7 + 1)
        for date in dates:
            day, outcome = from_template("day"), outcomes.get(date, "")
            day.textContent, day.disabled = str(int(date[8:])), date > now and not outcome
            day.setAttribute("data-date", date)
            state = words("day." + (outcome or "open"))
            day.setAttribute("aria-label", words("day.said", date=date, state=state))
            if outcome in ("won", "late", "lost"):
                day.setAttribute("data-outcome", outcome)
            day.toggleAttribute("data-begun", outcome == "begun")
            if date == now:
                day.setAttribute("aria-current", "date")
            self._days.append(day)
        ended = sorted([date for date in outcomes if outcomes[date] != "begun"], reverse=True)
        self._played.replaceChildren()
        for date in [date for date in ended if date[:7] == month] or ended[:1]:
            self._played.append(js.Option.new(words.style("day", date), date))
        for element in every("#calendar [data-with-result]"):
            show(element, ended)
        self._fill_result()

    def _fill_result(self) -> None:
        daily, date = self._profile.daily, self._played.value
        if date:
            one("#daily-result").value = daily_text(
                daily, self._stars, date, self._text.words, page_address()
            )

    def _on_click(self, event: "Event") -> None:
        day = closest(event, "[data-date]")
        if day and not day.disabled:
            self._play(attribute(day, "data-date"))
