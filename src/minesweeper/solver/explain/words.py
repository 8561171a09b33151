"""The links of one or two numbers, and the famous rows, in words."""

from ..basics.position import MINE, SAFE, Position
from ..basics.sentences import say
from .drawing import Remark, draw_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..basics.sentences import Sentence
    from ..prove.deduction import Link


def percent(chance: float) -> str:
    """To a tenth, and never 0 or 100 for what is not certain."""
    tenths = int(chance * 1000 + 0.5)
    if 0 < chance < 1:
        tenths = min(max(tenths, 1), 999)
    return "%d.%d" % divmod(tenths, 10) if tenths % 10 else str(tenths // 10)


def remark_on(position: Position, link: "Link") -> Remark:
    """`position` has the link's premises marked, and nothing else."""
    tell = _single if link.pattern == "single" else _row if link.lead_in else _pair
    return tell(position, link).settling(link.safe, link.mined)


def _single(position: Position, link: "Link") -> Remark:
    value = position.cells[link.numbers[0]]
    if link.mined:
        text = [say("hint.full_but_safe" if link.premises else "hint.full", n=value)]
    else:
        met = say("hint.satisfied", n=value) if value else say("hint.blank")
        text = [met, say("hint.rest_safe" if value else "hint.all_safe", n=len(link.safe))]
    return Remark(text, link.numbers + link.premises + link.cells)


def _pair(position: Position, link: "Link") -> Remark:
    high, low = link.numbers
    striped, dotted = position.cells[high], position.cells[low]
    high_need, low_need = position.need[high], position.need[low]
    shared = [cell for cell in position.around(high) if cell not in link.mined]
    text = _safe_aside(position, link)
    for key, value, need in (
        ("hint.dotted_needs", dotted, low_need),
        ("hint.striped_needs", striped, high_need),
    ):
        if need < value:
            text.append(say(key, value=value, n=value - need, need=need))
    if not link.mined:
        text.append(say("hint.striped_among", value=striped, n=high_need, cells=len(shared)))
        text.append(say("hint.covers", value=dotted, n=low_need))
        text.append(say("hint.rest_safe", n=len(link.safe)))
    elif not link.safe:
        text.append(say("hint.dotted_among", value=dotted, n=low_need, cells=len(shared)))
        text.append(say("hint.exceeds", value=striped, need=high_need, n=len(link.mined)))
    else:
        text.append(say("hint.at_most", value=dotted, n=low_need, cells=len(shared)))
        text.append(say("hint.overflows", value=striped, need=high_need, n=len(link.mined)))
        text.append(say("hint.uses_up", value=dotted, n=len(link.safe)))
    return Remark(text, link.numbers + shared, draw_sides(position, link.plus, link.minus))


def _safe_aside(position: Position, link: "Link") -> "list[Sentence]":
    any_safe = any(position.cells[cell] == SAFE for cell in link.premises)
    return [say("hint.safe_aside")] if any_safe else []


def _row(position: Position, link: "Link") -> Remark:
    reduced = [number for number in link.numbers if position.around(number, MINE)]
    pattern = say("pattern." + link.pattern)
    text = _safe_aside(position, link)
    text.append(say("hint.row_reduced" if reduced else "hint.row", pattern=pattern))
    text.append(say("hint." + link.pattern))
    if len(link.minus) == 1:
        dotted = position.cells[link.minus[0]]
        text.append(say("hint.one_safe", value=dotted, n=len(link.safe)))
    else:
        text.append(say("hint.row_safe", n=len(link.safe)))
    drawing = draw_sides(position, [], link.minus) if len(link.minus) == 1 else {}
    drawing["needs"] = [(number, position.need[number]) for number in reduced]
    return Remark(text, link.numbers + link.mined, drawing)
