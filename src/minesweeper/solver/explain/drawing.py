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
    position: Position, plus: list[int], minus: list[int], drawn: list[int] | None = None
) -> "Drawing":
    """Only the numbers that are `drawn` so far, if given. The counts stay put as more are added.

    Each goes by its side's first number, if it can on a cell of both regions: those get no mark.
    """
    numbers = [number for number in plus + minus if number != TOTAL]
    regions: list[Region] = []
    taken = None
    for side, whole, other in (("plus", plus, minus), ("minus", minus, plus)):
        first, others = region(position, sorted(whole)[:1]), region(position, other)
        if not first:
            continue
        few = _closest(position, first, numbers[0]) if TOTAL in whole and numbers else first
        free = [cell for cell in few if cell != taken] or few
        best = [cell for cell in free if cell in others] or free
        taken = best[len(best) // 2]
        own = [number for number in whole if drawn is None or number in drawn]
        if own:
            regions.append(
                {
                    "side": side,
                    "numbers": [number for number in own if number != TOTAL],
                    "cells": in_order(region(position, own)),
                    "mines": need(position, own),
                    "label": taken,
                }
            )
    return {"regions": regions}


def _closest(position: Position, cells: list[int], number: int) -> list[int]:
    """The total's region may be far larger than the screen."""
    return [cell for cell in cells if distance(position.grid, number, cell) <= 4] or cells
