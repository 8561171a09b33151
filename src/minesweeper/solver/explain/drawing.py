"""What a step of a proof says, and what it draws besides the proved cells."""

from ..basics.budget import in_order
from ..basics.nearness import distance
from ..basics.position import Position
from ..prove.regions import TOTAL, need, region

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..basics.sentences import Sentence

    class Region(TypedDict):
        side: str  # `plus`, which is striped, or `minus`, which is dotted
        numbers: list[int]
        cells: list[int]
        mines: int
        label: int  # the cell on which that count is written

    class Drawing(TypedDict, total=False):
        regions: list[Region]
        needs: list[tuple[int, int]]  # numbers, and how many mines each still needs
        supposed: list[tuple[int, str]]  # `mine` or `safe`, for the sake of argument
        origin: list[int]  # the cell that a supposition began with
        broken: list[int]  # numbers that cannot be right


class Remark:
    """Sentences, the cells that they speak of, and those that they settle."""

    def __init__(
        self, text: "list[Sentence]", focus: list[int], drawing: "Drawing | None" = None
    ) -> None:
        self.text = text
        self.focus = focus
        self.drawing: Drawing = drawing or {}
        self.safe: list[int] = []
        self.mined: list[int] = []

    def settling(self, safe: list[int], mined: list[int]) -> "Remark":
        self.safe, self.mined = safe, mined
        return self


def draw_sides(
    position: Position, plus: list[int], minus: list[int], is_settled: bool = False
) -> "Drawing":
    """Each count goes on a cell of its region alone, unless those have marks that it would hide."""
    highs, lows = in_order(region(position, plus)), in_order(region(position, minus))
    numbers = [number for number in plus + minus if number != TOTAL]
    regions: list[Region] = []
    for side, own, cells, others in (("plus", plus, highs, lows), ("minus", minus, lows, highs)):
        if cells:
            few = _closest(position, cells, numbers[0]) if TOTAL in own and numbers else cells
            best = [cell for cell in few if (cell in others) == is_settled] or few
            free = [cell for cell in best if not regions or cell != regions[0]["label"]] or few
            regions.append(
                {
                    "side": side,
                    "numbers": [number for number in own if number != TOTAL],
                    "cells": cells,
                    "mines": need(position, own),
                    "label": free[len(free) // 2],
                }
            )
    return {"regions": regions}


def _closest(position: Position, cells: list[int], number: int) -> list[int]:
    """The total's region may be far larger than the screen."""
    return [cell for cell in cells if distance(position.grid, number, cell) <= 4] or cells
