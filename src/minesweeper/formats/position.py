"""A game in progress whose mines are not known."""


class Position:
    """`flags` are cells, covered in `view`. `mines` is None if the source did not give a total."""

    def __init__(self, view: list[str], flags: list[int], mines: int | None) -> None:
        self.view = view
        self.flags = flags
        self.mines = mines
