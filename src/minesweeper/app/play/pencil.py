"""Pencil marks: cells supposed to be mines or safe. Nothing checks them, so they are no help."""

from ...engine.game import COVERED, QUESTION
from ..input.intents import PRIMARY, SECONDARY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session

MINE, SAFE = range(2)
NAMES = ("mine", "safe")


def mark_for(intent: str, pen: int) -> int | None:
    """With a pen in hand, what would open a cell draws its mark, and what would flag the other."""
    if intent in PRIMARY:
        return pen
    return 1 - pen if intent in SECONDARY else None


def toggle(session: "Session", cell: int, mark: int) -> bool:
    """Say whether the cell now has the mark."""
    had_it = cell in session.pencil[mark]
    session.pencil = [[other for other in cells if other != cell] for cells in session.pencil]
    if not had_it:
        session.pencil[mark].append(cell)
    tidy(session)
    return cell in session.pencil[mark]


def tidy(session: "Session") -> None:
    """Only a covered cell with no flag keeps its mark. The last move may yet be taken back."""
    game, size = session.game, session.game.grid.size
    if not game.over:
        session.pencil = [
            [cell for cell in cells if cell < size and game.cells[cell] in (COVERED, QUESTION)]
            for cells in session.pencil
        ]
