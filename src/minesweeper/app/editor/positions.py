"""A position from another game, as typed or pasted, made into one to analyse."""

from ...engine.errors import InputError
from ...engine.game import PLAYING, Game
from ...formats.files import read_text
from ...formats.position import Position
from ...solver.basics.cell_states import game_showing
from ..game.parameters import refusal, size_refusal
from ..game.setup import typed_size
from ..runtime.typing_shim import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    from ...solver.generate.answers import PoseRequest

    class PositionPlace(TypedDict):
        """What brings an analysis or the editor back after a reload."""

        view: list[str]
        flags: list[int]
        mines: int
        is_editing: bool


def game_of(view: list[str], flags: list[int], mines: int) -> Game:
    game = game_showing(view, mines, flags)
    game.status = PLAYING  # even with no cell open
    return game


def place_of(game: Game, is_editing: bool) -> "PositionPlace":
    view, flags = game.view(), game.flagged()
    return {"view": view, "flags": flags, "mines": game.mine_count, "is_editing": is_editing}


def game_at(place: "PositionPlace") -> Game:
    return game_of(place["view"], place["flags"], place["mines"])


def as_text(view: list[str], flags: "Sequence[int]") -> str:
    """Its rows joined by `/`, with `F` for a flag."""
    marks, cols = list("/".join(view)), len(view[0])
    for flag in flags:
        marks[flag + flag // cols] = "F"
    return "".join(marks)


def query_of(text: str, mines: int, is_puzzle: bool) -> str:
    """The parameters of an address that opens a position."""
    return "?position=%s&mines=%d%s" % (text, mines, "&puzzle=1" if is_puzzle else "")


def as_puzzle(game: Game) -> "PoseRequest":
    """One that has no flags gets those of the easier mines, like any puzzle."""
    return {"view": game.view(), "mines": game.mine_count, "flags": game.flagged() or None}


def mine_count(position: Position, typed: str) -> int:
    """The total that was typed, or else the position's own."""
    if position.mines is not None and not typed.strip():
        return position.mines
    return typed_size("mines", typed, 1, len(position.view) * len(position.view[0]) - 1)


def from_parameters(parameters: dict[str, str]) -> Game:
    try:
        position = read_text(parameters["position"])
        if not isinstance(position, Position):
            raise InputError("analysis.layout")
    except InputError as error:
        raise refusal("position", error)
    try:
        mines = mine_count(position, parameters.get("mines", ""))
    except InputError as error:
        raise size_refusal(error)
    return game_of(position.view, position.flags, mines)


def clashing_numbers(error: InputError) -> list[int]:
    """The numbers that cannot all hold, if that is why a position was refused."""
    return cast("dict[str, list[int]]", error.details.get("marks", {"cells": []}))["cells"]
