"""A hint, shown a step for each press."""

from ...engine.game import COVERED, FLAG
from .steps import step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...solver.explain.steps import Step


class Hint:
    """Presses count while the steps are still on their way."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.presses = 0
        self.pattern: str | None = None
        self.cells = b""  # the field, as the hint last saw it

    @property
    def number(self) -> int:
        """Of the step to show, from 1."""
        return min(self.presses, len(self.steps))

    def to_open(self) -> list[int]:
        """The advice, once the last step shows."""
        if not self.steps or self.number < len(self.steps):
            return []
        return self.steps[-1]["safe"] or self.steps[-1]["guess"][:1]

    def go_back(self) -> None:
        self.presses = max(1, self.number - 1)

    def outlasts(self, cells: bytes) -> bool:
        """Whether the field has changed by a move that the proof calls for, with more to do."""
        if not self.steps or cells == self.cells:
            return False
        safe = {cell for step in self.steps for cell in step["safe"]}
        mined = {cell for step in self.steps for cell in step["mine"]}
        before, expected = self.cells, bytearray(self.cells)
        for cell in mined | {cell for cell in safe if cells[cell] != FLAG}:
            expected[cell] = cells[cell]
        opened = [cell for cell in safe if cells[cell] < COVERED <= before[cell]]
        if not opened and expected != cells:  # an opening may spread to any cell
            return False
        self.cells, advice = cells, self.steps[-1]
        if not opened:
            return True
        for step in self.steps:
            step["safe"] = [cell for cell in step["safe"] if cells[cell] >= COVERED]
        advice["focus"] = advice["safe"]
        advice["text"] = [[advice["text"][0][0], {"n": len(advice["safe"])}]]
        return bool(advice["safe"])

    def start_at(self, cell: int) -> None:
        self.steps = [step_of([["coach.first", {}]], safe=[cell])]
