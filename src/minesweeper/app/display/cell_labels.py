"""What a screen reader calls each cell."""

from ...engine.game import COVERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...engine.game import Game
    from ...engine.grid import Grid
    from ..runtime.i18n import Sentence, Words

STATES = tuple("012345678") + (
    "covered",
    "flag",
    "question",
    "exploded",
    "mine",
    "flag-right",
    "flag-wrong",
)


class CellLabels:
    """A state, a place, and any notes. Notes are kept as sentences, so they follow the language."""

    def __init__(self, words: "Words", grid: "Grid") -> None:
        self._words = words
        self._grid = grid
        # By topic: the sentences, each cell's place among them, and the one for the rest.
        self._notes: dict[str, tuple[list[Sentence], dict[int, int], Sentence | None]] = {}
        self.learn_words()

    def learn_words(self) -> None:
        table, grid = self._words.table, self._grid
        self.language = self._words.language
        self.states = [table.get("cell." + state, state) for state in STATES]
        self.rows = [self._words("cell.row", n=row + 1) for row in range(grid.rows)]
        self.cols = [self._words("cell.col", n=col + 1) for col in range(grid.cols)]

    def forget_notes(self) -> None:
        self._notes = {}

    def note(
        self, topic: str, groups: "list[tuple[Sentence, list[int]]]", rest: "Sentence | None" = None
    ) -> "Iterable[int]":
        """Replace the notes on a topic; `rest` is for the other covered cells.

        Return the cells whose names may have changed.
        """
        places = {cell: place for place, group in enumerate(groups) for cell in group[1]}
        _, earlier, earlier_rest = self._notes.pop(topic, ([], {}, None))
        if places or rest:
            self._notes[topic] = [group[0] for group in groups], places, rest
        return range(self._grid.size) if rest or earlier_rest else list(earlier) + list(places)

    def in_parts(self, game: "Game", cells: list[int]) -> list[list[str]]:
        """Each part of the names, for all the cells. MicroPython is too slow at joining them."""
        shown, width = game.cells, self._grid.cols
        states, rows, cols = self.states, self.rows, self.cols
        parts = [
            [states[shown[cell]] for cell in cells],
            [rows[cell // width] for cell in cells],
            [cols[cell % width] for cell in cells],
        ]
        for sentences, places, rest in self._notes.values():
            other = self._words.sentence(rest) if rest else ""
            wanted = {places[cell] for cell in cells if cell in places}
            notes = {place: self._words.sentence(sentences[place]) for place in wanted}
            part = [other if shown[cell] >= COVERED else "" for cell in cells]
            for at, cell in enumerate(cells):
                if cell in places:
                    part[at] = notes[places[cell]]
            parts.append(part)
        return parts

    def of(self, game: "Game", cell: int) -> str:
        return "".join([part[0] for part in self.in_parts(game, [cell])])
