"""Plays the built site as a person would: from what the page shows, with real input events."""

from collections.abc import Callable
from typing import Literal

from playwright.sync_api import Frame, Locator, Page, expect

from minesweeper.solver import probabilities

_STATES = "cells => cells.map(cell => cell.dataset.state)"


def view_of(states: list[str], cols: int) -> list[str]:
    """The solver's rows, from each cell's `data-state`."""
    cells = "".join(state if state.isdigit() else "?" for state in states)
    return [cells[start : start + cols] for start in range(0, len(cells), cols)]


class Player:
    def __init__(self, page: Page, url: str = "", frame: Frame | None = None) -> None:
        self.page = page
        self.url = url
        self.frame = frame or page.main_frame

    def open(self, query: str = "") -> "Player":
        self.page.goto(self.url + query)
        return self.ready()

    def reload(self) -> "Player":
        self.page.reload()
        return self.ready()

    def ready(self) -> "Player":
        self.frame.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        return self

    def wait_for_worker(self) -> None:
        self.frame.wait_for_selector("html[data-worker]", state="attached", timeout=90_000)

    def find(self, selector: str) -> Locator:
        return self.frame.locator(selector)

    def control(self, action: str) -> Locator:
        return self.find(f"[data-action={action}]:visible")

    def press(self, *actions: str) -> None:
        for action in actions:
            self.control(action).click()

    def unfold(self, *folds: str) -> None:
        """Open each of these `details`, unless it is open already."""
        for fold in folds:
            if not self.find(fold + "[open]").count():
                self.find(fold + " > summary").click()

    def filter(self, name: str, value: str) -> None:
        """Set one of the statistics' filters."""
        if self.control("filters").get_attribute("aria-expanded") == "false":
            self.press("filters")
        self.find("#stats-" + name).select_option(value)

    def cell(self, index: int) -> Locator:
        return self.find(f'#field [data-cell="{index}"]')

    def centre(self, index: int) -> tuple[float, float]:
        box = self.cell(index).bounding_box()
        assert box is not None
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *cells: int, button: Literal["left", "middle", "right"] = "left") -> None:
        for cell in cells:
            self.page.mouse.click(*self.centre(cell), button=button)

    def states(self) -> list[str]:
        return list(self.find("#field [data-cell]").evaluate_all(_STATES))

    def marked(self, selector: str) -> list[int]:
        cells = self.find("#field " + selector)
        return list(cells.evaluate_all("cells => cells.map(cell => +cell.dataset.cell)"))

    @property
    def screen(self) -> str | None:
        return self.find("html").get_attribute("data-screen")

    @property
    def status(self) -> str | None:
        return self.find("#field").get_attribute("data-status")

    def wait_for_status(self, *statuses: str) -> None:
        selector = ", ".join(f"#field[data-status={status}]" for status in statuses)
        self.frame.wait_for_selector(selector, state="attached")

    def view(self) -> list[str]:
        cols = int(self.find("#field").get_attribute("data-cols") or 0)
        return view_of(self.states(), cols)

    def safest(self, pick: Callable[..., int] = min) -> int:
        """Of the covered cells that have no mark. With `max`, the riskiest."""
        mines = int(self.find("#field").get_attribute("data-mines") or 0)
        return pick(self.marked("[data-state=covered]"), key=probabilities(self.view(), mines).get)

    def solve(self, mines: int, click: Callable[[int], object] | None = None) -> bool:
        """Play a begun game to its end from the visible numbers. Return whether it was won."""
        while self.status == "playing":
            chances = probabilities(self.view(), mines)
            safe = [cell for cell, chance in chances.items() if chance == 0]
            for cell in safe or [min(chances, key=chances.__getitem__)]:
                if self.cell(cell).get_attribute("data-state") == "covered":
                    (click or self.click)(cell)
        return self.status == "won"

    def read_hint(self) -> list[int]:
        """Ask for a hint and go on to its last step. Return the mines that it named."""
        self.press("hint")
        self.find("#explanation").wait_for()
        mines = set(self.marked("[data-hint=mine]"))
        while self.control("next-hint").count():
            step = self.find("#hint-step").inner_text()
            self.press("next-hint")
            expect(self.find("#hint-step")).not_to_have_text(step)
            mines.update(self.marked("[data-hint=mine]"))
        return sorted(mines)
