"""How a game ended."""

from ..engine.game import EXPLODED, FLAG_WRONG
from ..engine.moves import CHORD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..solver.shapes import VerdictRequest
    from .forms import Sentence
    from .session import Session


class Ending:
    def __init__(self, session: "Session", again: bool, best: bool) -> None:
        self.session = session
        self.again = again  # it has ended before, and was taken back or played on
        self.best = best  # it set its category's best time

    def message(self) -> "list[Sentence]":
        """A title, then the rest."""
        session = self.session
        if not session.won:
            return [["end.lost", {}], ["end.cells_left", {"n": session.game.safe_left}]]
        time: Sentence = ["end.time", {"n": session.clock.ms // 1000}]
        best: list[Sentence] = [["end.best", {}]] if self.best else []
        return [["end.won", {}], time] + best

    def fatal_move(self) -> "VerdictRequest":
        game = self.session.game
        _, kind, cell = game.moves[-1]
        around = game.grid.around(cell) if kind == CHORD else []
        return {
            "view": self.session.before_last_move().view(),
            "mines": game.mine_count,
            "cells": [near for near in around + [cell] if game.cells[near] == EXPLODED],
            "chord": cell if kind == CHORD else None,
            "wrong_flags": [near for near in around if game.cells[near] == FLAG_WRONG],
        }
