"""What a gesture or key asks for, and the move that makes of it."""

from ...engine.game import COVERED, FLAG
from ...engine.moves import CHORD, CLEAR_MARK, NO_MARK, OPEN, SET_FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.game import Game

CLICK = "click"  # by the reveal or flag mode
SECOND_CLICK = "second-click"  # the end of a double click on a cell that was already open
RIGHT_CLICK = "right-click"
CTRL_CLICK = "ctrl-click"
BOTH_BUTTONS = "both-buttons"
BOTH_AFTER_RIGHT = "both-after-right"  # the right button went down first
TAP = "tap"
LONG_PRESS = "long-press"
OPEN_KEY = "open-key"
PRIMARY = (CLICK, TAP, OPEN_KEY)
SECONDARY = (RIGHT_CLICK, CTRL_CLICK, LONG_PRESS)

# The click recorded a moment ago that turns out to be part of this chord.
RETRACTS = {SECOND_CLICK: OPEN, BOTH_AFTER_RIGHT: NO_MARK}


def move_for(
    game: "Game", intent: str, cell: int, flag_mode: bool, questions: bool, click_chords: bool
) -> int:
    """The kind of move that an intent makes on a cell."""
    state = game.cells[cell]
    if intent in (SECOND_CLICK, BOTH_BUTTONS, BOTH_AFTER_RIGHT):
        return CHORD
    if state < COVERED:
        if intent == RIGHT_CLICK:
            return NO_MARK
        chords = state > 0 and (intent != CLICK or click_chords)
        return CHORD if chords else OPEN
    if intent in (RIGHT_CLICK, CTRL_CLICK) or (intent == LONG_PRESS and not flag_mode):
        return game.next_mark(cell, questions)
    if intent in PRIMARY and flag_mode:
        if state == FLAG:
            return CLEAR_MARK
        return SET_FLAG if game.flags < game.mine_count else NO_MARK
    return OPEN
