"""Stand-ins for what the browser passes to the application."""

import itertools

from minesweeper.app.profile import Profile
from minesweeper.app.session import Session
from minesweeper.app.setup import level_setup
from minesweeper.engine.moves import OPEN

_ids = itertools.count()


def entropy():
    return f"id-{next(_ids)}-"


class Storage(dict):
    available = True
    full = False

    def set(self, key, value):
        if not self.full:
            self[key] = value
        return not self.full

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Tab(Profile):
    def __init__(self, storage):
        self.warnings, self.time = [], 0
        super().__init__(storage, self.warnings.append, lambda: self.time, entropy)

    def begin(self):
        session = Session(level_setup("intermediate"), lambda: self.time, entropy)
        session.play(OPEN, 0)
        return session

    def finish(self, ms, won=True):
        """Play a game that lasts `ms`. Return whether it set the best time."""
        session = self.begin()
        self.time += ms
        for cell, mine in enumerate(session.game.board.is_mine):
            if mine != won:
                session.play(OPEN, cell)
        return self.records.finish(session, self.time)
