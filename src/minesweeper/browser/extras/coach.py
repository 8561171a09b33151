"""Hints, a step for each press, and the marks and words that go with any step."""

from ...engine.game import FLAG, READY
from ...engine.moves import CLEAR_MARK, OPEN
from ..dom import one, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.ports import Data
    from ...engine.game import Game
    from ..page import Page

_ROLES = ("reason", "guess", "mine", "safe")  # a later role wins the cell
_MOST_SPOKEN = 8


def position_of(game: "Game") -> "Data":
    """All that the solver may know."""
    return {"view": game.view(), "mines": game.mine_count, "flags": game.flagged()}


class Coach:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._field = page.stage.field
        self._steps: list[Data] = []
        self._presses = 0
        self._marked = False
        self._asking = False
        for signal in ("board", "position", "pause"):
            page.on(signal, self.clear)
        page.actions["follow-hint"] = self._follow

    async def hint(self) -> None:
        scene, game = self._page.stage.scene, self._field.game
        if scene is None or game.over or not scene.assist():
            return
        self._presses += 1
        if not self._steps:
            start = scene.safe_start() if game.status == READY else None
            if start is not None:
                self._steps = [{"text": [["coach.first", {}]], "safe": [start]}]
            elif self._asking or not await self._ask(game, self._field.cursor):
                return
        self._show_step(min(self._presses, len(self._steps)))

    async def explain(self, cell: int, flags: list[int]) -> None:
        """Go straight to the proof of a cell or, if there is none, to the hint near it."""
        self.clear()
        game = self._field.game
        if not game.over and await self._ask(game, cell, {"target": cell, "flags": flags}):
            self._presses = min(2, len(self._steps))
            self._show_step(self._presses)

    def mark(self, step: "Data") -> list[object]:
        """Mark a step's cells. Return sentences that say where they are, for the ear."""
        field, words = self._field, self._page.words
        roles = {cell: role for role in _ROLES for cell in step.get(role, [])}
        cells = sorted(roles)
        self._marked = bool(step)
        field.mark("data-hint", cells, [roles[cell] for cell in cells])
        field.mark("data-focus", step.get("focus", []))
        notes = {role: words("coach.note_" + role) for role in _ROLES}
        field.annotate("hint", {cell: notes[roles[cell]] for cell in cells})
        concluded = [cell for cell in cells if roles[cell] != "reason"]
        for cell in (concluded or cells)[:1]:
            self._page.stage.scroll_to(cell)
        groups = [("focus", step.get("focus") or step.get("reason", []))]
        groups += [(role, step.get(role, [])) for role in _ROLES[1:]]
        return [self._spoken(role, group) for role, group in groups if group]

    def clear(self) -> None:
        if self._steps or self._marked or self._asking:
            self._page.features["jobs"].cancel("hint")
            self._steps, self._presses, self._asking = [], 0, False
            self.mark({})
            self._page.text.say_all(one("#explanation"), [])
            self._page.stage.show_part("hint", False)

    async def _ask(self, game: "Game", near: int, wishes: "Data | None" = None) -> bool:
        request = position_of(game)
        request["near"] = near
        request.update(wishes or {})
        self._asking = True
        try:
            answer = await self._page.features["jobs"].run("hint", "hint", request)
        except Exception:
            self.clear()
            raise
        if answer:
            self._steps, self._asking = answer["steps"], False
        return bool(answer)

    def _show_step(self, number: int) -> None:
        page, step = self._page, self._steps[number - 1]
        last = number == len(self._steps)
        page.text.say_all(one("#explanation"), step["text"])
        page.text.say(one("#hint-step"), "coach.step", n=number, count=len(self._steps))
        show(one("[data-action=next-hint]"), not last)
        can_follow = last and page.stage.scene is page.play and self._cells_to_open()
        show(one("[data-action=follow-hint]"), can_follow)
        page.stage.show_part("hint")
        page.text.announce(page.words.paragraph(step["text"] + self.mark(step)))
        cursor = self._cells_to_open()[0] if can_follow else self._field.cursor
        # The focus goes to the field unless it is on a control that is still there.
        on_control = one(":focus:not([hidden], [data-cell])")
        self._field.place_cursor(cursor, page.screens.player_acted and not on_control)

    def _spoken(self, role: str, cells: list[int]) -> object:
        field, words = self._field, self._page.words
        names = [
            words(
                "coach.cell",
                state=field.state_name(cell),
                place=words.place(cell, field.game.grid.cols),
            )
            for cell in sorted(cells)[:_MOST_SPOKEN]
        ]
        if len(cells) > _MOST_SPOKEN:
            names.append(words("coach.more", n=len(cells) - _MOST_SPOKEN))
        return ["coach.say_" + role, {"cells": words("list_gap").join(names)}]

    def _cells_to_open(self) -> list[int]:
        step = self._steps[-1]
        return list(step.get("safe") or step.get("guess", [])[:1])

    def _follow(self) -> None:
        play, game = self._page.play, self._field.game
        for cell in self._cells_to_open() if self._steps else []:
            if play.takes_moves and game.cells[cell] == FLAG:
                play.move(CLEAR_MARK, cell)
            if play.takes_moves and game.can_open(cell):
                play.move(OPEN, cell)
        self._field.place_cursor(self._field.cursor, focused=True)
