"""What the stage asks of whatever it is showing."""


class Scene:
    """What the field is showing: a game, a replay or a position."""

    screen = "game"
    tall_panel = False

    @property
    def takes_moves(self) -> bool:
        return False

    def act(self, intent: str, cell: int, began: float) -> None:
        """`began` is when the gesture started."""

    def anticipate(self, cell: int) -> None:
        """A press on this cell may be about to open it."""

    def assist(self) -> bool:
        """The player asks for help. Return whether it can be given now."""
        return True

    def safe_start(self) -> int | None:
        """A cell to open first, if none is open yet."""
        return None

    def toggle_pause(self) -> None:
        """The P key."""

    def back(self) -> str:
        """The player chose to leave. Return the screen to go to."""
        return "menu"

    def leave(self) -> None:
        """The stage is wanted for something else."""
