"""What the stage asks of whatever it is showing."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...formats.replay import Replay


class Scene:
    """What the field is showing: a game, a replay or a position."""

    screen = "game"
    tall_panel = False

    def tools(self, status: str) -> list[str]:
        """The actions of the buttons round the field, besides Back."""
        return []

    @property
    def takes_moves(self) -> bool:
        return False

    def act(self, intent: str, cell: int, began: float) -> None:
        """`began` is when the gesture started."""

    def anticipate(self, cell: int) -> None:
        """A press on this cell may be about to open it."""

    def allows_help(self) -> bool:
        """The player asks for help. Return whether it can be given now."""
        return True

    def note_help(self) -> None:
        """Help is being shown."""

    def safe_start(self) -> int | None:
        """A cell to open first, if none is open yet."""
        return None

    def spared_cells(self) -> list[int]:
        """While the mines are not laid yet: the cells that would be safe to open first."""
        return []

    def follow(self, cells: list[int]) -> None:
        """Open these cells, as a hint advised."""

    def shared(self) -> "tuple[Replay, bool] | None":
        """The finished game on show, and whether its time is one to beat."""
        return None

    def toggle_pause(self) -> None:
        """The P key."""

    def back(self) -> str:
        """The player chose to leave. Return the screen to go to."""
        return "menu"

    def leave(self) -> None:
        """The stage is wanted for something else."""
