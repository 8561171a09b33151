"""What a screen reader calls each cell."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from ..engine.grid import Grid
    from .forms import Sentence
    from .i18n import Words

STATES = tuple("012345678") + (
    "covered",
    "flag",
    "question",
    "exploded",
    "mine",
    "flag-right",
    "flag-wrong",
)


class CellNames:
    """A state, a place, and any notes. Notes are kept as sentences, so they follow the language."""

    def __init__(self, words: "Words", grid: "Grid") -> None:
        self._words = words
        self._grid = grid
        # By topic: the sentences, and each cell's place among them.
        self._notes: dict[str, tuple[list[Sentence], dict[int, int]]] = {}
        self.learn_words()

    def learn_words(self) -> None:
        table, grid = self._words.table, self._grid
        self.states = [table.get("cell." + state, state) for state in STATES]
        self.rows = [table["cell.row"].format(n=row + 1) for row in range(grid.rows)]
        self.cols = [table["cell.col"].format(n=col + 1) for col in range(grid.cols)]

    def note(self, topic: str, groups: "list[tuple[Sentence, list[int]]]") -> list[int]:
        """Replace the notes on a topic. Return the cells whose names may have changed."""
        places = {cell: place for place, group in enumerate(groups) for cell in group[1]}
        cells = list(self._notes.pop(topic, ([], {}))[1]) + list(places)
        if places:
            self._notes[topic] = [group[0] for group in groups], places
        return cells

    def of(self, game: "Game", cells: list[int]) -> list[str]:
        shown, width = game.cells, self._grid.cols
        states, rows, cols = self.states, self.rows, self.cols
        names = [states[shown[cell]] + rows[cell // width] + cols[cell % width] for cell in cells]
        for sentences, places in self._notes.values():
            notes = [self._words.sentence(sentence) for sentence in sentences] + [""]
            names = [name + notes[places.get(cell, -1)] for name, cell in zip(names, cells)]
        return names
