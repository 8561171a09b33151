"""A set-up: the size and kind of board that was asked for."""

from ...engine.errors import InputError
from ...engine.grid import LEVELS, MAX_SIDE, level_of
from ...engine.record import AIDS, RULES
from .modes import mode_of
from .setup_fields import SetupFields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.board import Board
    from ..runtime.i18n import Sentence
    from .modes import Mode


SMALL, _SMALL_SIZE = "beginner8", (8, 8, 10)  # the Beginner of other programs
_WIDE_DIGITS = "０１２３４５６７８９"


class Setup(SetupFields):
    @property
    def level(self) -> str:
        size = self.rows, self.cols, self.mines
        return SMALL if size == _SMALL_SIZE else level_of(*size)

    @property
    def mode(self) -> "Mode":
        return mode_of(self)

    @property
    def category(self) -> str:
        """Games are compared only within a category."""
        return self.mode.name + "/" + self.level

    @property
    def rankable(self) -> bool:
        return self.level != "custom" and self.mode.is_rankable(self)

    @property
    def is_repeatable(self) -> bool:
        """Whether the same board can be dealt again."""
        return bool(self.layout or self.daily) or self.seed is not None

    def description(self) -> "list[Sentence]":
        """In a few words."""
        size: Sentence = ["size", {"rows": self.rows, "cols": self.cols, "n": self.mines}]
        level: Sentence = ["level." + self.level, {}]
        return self.mode.describe(self, size if self.level == "custom" else level)

    def set_luck(self, luck: str) -> None:
        """A no-guess grade, a rule for guesses, or nothing."""
        self.guesses, self.noguess = (luck, "") if luck in RULES else ("", luck)
        if not self.layout:
            middle = self.rows // 2 * self.cols + self.cols // 2
            self.start = middle if luck == "evil" else None

    def set_terms(self, terms: "Sequence[str]") -> None:
        """As in a record."""
        for term in terms:
            if term not in AIDS:
                self.set_luck(term)

    def first_cell(self, clicked: int) -> int:
        return clicked if self.start is None else self.start


def level_setup(level: str) -> Setup:
    return Setup(*(_SMALL_SIZE if level == SMALL else LEVELS[level]))


def board_setup(board: "Board", terms: "Sequence[str]" = ()) -> Setup:
    setup = Setup(board.grid.rows, board.grid.cols, len(board.mines))
    setup.layout = "/".join(board.layout())
    setup.set_terms(terms)
    return setup


def custom_setup(rows: str, cols: str, mines: str) -> Setup:
    """Read sizes as typed. An error's `field` detail names the one at fault."""
    height = typed_size("rows", rows, 1, MAX_SIDE)
    width = typed_size("cols", cols, 2 if height == 1 else 1, MAX_SIDE)
    return Setup(height, width, typed_size("mines", mines, 1, height * width - 1))


def typed_size(field: str, text: str, least: int, most: int) -> int:
    """Of `rows`, `cols` or `mines`."""
    size = whole_number(text)
    if size is None or not least <= size <= most:
        raise InputError("custom.range_" + field, field=field, least=least, most=most)
    return size


def whole_number(text: str) -> int | None:
    digits = text.replace("\u3000", " ").replace("\u00a0", " ").strip()
    for value, wide in enumerate(_WIDE_DIGITS):
        digits = digits.replace(wide, str(value))
    plain = 0 < len(digits) < 10 and all(digit in "0123456789" for digit in digits)
    return int(digits) if plain else None
