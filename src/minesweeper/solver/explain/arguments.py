"""Hard links in words and drawings, a small step at a time."""

from ..basics.budget import Budget
from ..basics.position import MINE, UNKNOWN, Position
from ..basics.sentences import say
from ..prove.cases import Cases, ways_of
from ..prove.regions import TOTAL, conclusion, need, region
from ..prove.supposition import Supposition
from .drawing import Remark, draw_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.slices import Task
    from ..basics.sentences import Sentence
    from ..prove.deduction import Link


def argument(position: Position, link: "Link", work: Budget) -> "Task[list[Remark]]":
    """`position` has what the reader has been shown so far."""
    if isinstance(link, Supposition):
        return (yield from _supposition(position, link, work))
    if isinstance(link, Cases):
        return (yield from _cases(position, link, work))
    remarks = yield from _comparison(position, link, work)
    if remarks[-1].safe:
        remarks[-1].text.append(say("region.safe", n=len(remarks[-1].safe)))
    return remarks


def gist(position: Position, link: "Link", work: Budget) -> "Task[Remark]":
    """The whole argument in one picture."""
    remarks = yield from argument(position, link, work)
    last = remarks[-1]
    text = [_total(position)] if link.pattern == "counting" and link.numbers else []
    if isinstance(link, Supposition):
        key = "suppose.gist_mine" if link.safe else "suppose.gist_safe"
        drawing = remarks[-2].drawing
        drawing["supposed"] = drawing["supposed"][1:]  # that cell is drawn as what it is
        return Remark(text + [say(key)], link.cells, drawing).settling(link.safe, link.mined)
    if isinstance(link, Cases):
        return Remark(text + last.text, link.numbers + link.cells).settling(link.safe, link.mined)
    text += [sentence for each in remarks if each.safe or each.mined for sentence in each.text]
    safe, mined = conclusion(position, link.plus, link.minus)
    return Remark(text, safe + mined, last.drawing).settling(safe, mined)


def _total(position: Position) -> "Sentence":
    known = len(position.mined)
    if not known:
        return say("region.total", n=position.mines)
    return say("region.total_known", mines=position.mines, n=known, left=position.mines_left)


def _sides(position: Position, link: "Link", work: Budget) -> "Task[list[Remark]]":
    """The two regions, growing by one number at a time. The total comes first."""
    drawn: dict[str, list[int]] = {"plus": [], "minus": []}
    sides = [("plus", link.plus), ("minus", link.minus)]
    remarks = []
    for side, numbers in reversed(sides) if TOTAL in link.minus else sides:
        for number in sorted(numbers):
            before, more = need(position, drawn[side]), need(position, [number])
            if number == TOTAL:
                text, focus = [_total(position), say("region.all_" + side, n=more)], []
            else:
                value, focus = position.cells[number], [number]
                text = [say("region.needs", n=value)]
                if more < value:
                    text = [say("region.needs_more", value=value, n=value - more, need=more)]
                if drawn[side]:
                    text.append(say("region.add_" + side, old=before, new=more, n=before + more))
                else:
                    text.append(say("region.first_" + side, n=more))
            drawn[side].append(number)
            drawing = draw_sides(position, link.plus, link.minus, drawn["plus"] + drawn["minus"])
            remarks.append(Remark(text, focus, drawing))
            if work.add(150 + (position.grid.size if TOTAL in link.plus + link.minus else 0)):
                yield
    return remarks


def _comparison(position: Position, link: "Link", work: Budget) -> "Task[list[Remark]]":
    safe, mined = conclusion(position, link.plus, link.minus)
    if not link.numbers:
        key = "region.only_mines" if mined else "region.none_left"
        text = [_total(position), say(key, n=len(safe + mined))]
        return [Remark(text, safe + mined).settling(safe, mined)]
    remarks = yield from _sides(position, link, work)
    drawing = draw_sides(position, link.plus, link.minus)
    shared = need(position, link.minus)
    if mined:
        text = [say("region.at_most", plus=need(position, link.plus), n=shared)]
        text.append(say("region.mines", n=len(mined)))
        remarks.append(Remark(text, mined, drawing.copy()).settling([], mined))
    if safe:
        text = [say("region.used_up" if mined else "region.inside", n=shared)]
        text.append(say("region.none_for", n=len(safe)))
        remarks.append(Remark(text, safe, drawing.copy()).settling(safe, []))
    return remarks


def _supposition(position: Position, link: Supposition, work: Budget) -> "Task[list[Remark]]":
    trial = position.copy()
    opening = [say("suppose.mine" if link.safe else "suppose.safe"), say("suppose.dashed")]
    remarks = [Remark(opening, link.cells).settling(link.mined, link.safe)]
    trial.mark(link.mined, link.safe)
    for inner in link.links:
        safe, mined = conclusion(trial, inner.plus, inner.minus)
        if inner.effort > 1 or not inner.numbers:
            remarks += yield from _comparison(trial, inner, work)
        else:
            key = "suppose.then_mines" if mined else "suppose.then_safe"
            text = [say(key, value=trial.cells[inner.numbers[0]], n=len(safe + mined))]
            remarks.append(Remark(text, inner.numbers + safe + mined).settling(safe, mined))
        trial.mark(safe, mined)
    remarks += yield from _breaking(trial, link.broken, work)
    supposed: list[tuple[int, str]] = []
    for remark in remarks:
        supposed = supposed + [(cell, "mine") for cell in remark.mined]
        supposed += [(cell, "safe") for cell in remark.safe]
        remark.settling([], [])
        remark.drawing["supposed"], remark.drawing["origin"] = supposed, link.cells
    verdict = say("suppose.so_safe" if link.safe else "suppose.so_mine")
    return remarks + [Remark([verdict], link.cells).settling(link.safe, link.mined)]


def _breaking(trial: Position, broken: "Link", work: Budget) -> "Task[list[Remark]]":
    plus, minus = broken.plus, broken.minus
    if not broken.numbers:
        key = "suppose.total_short" if plus else "suppose.total_over"
        return [Remark([say(key, mines=trial.mines)], [])]
    if broken.effort == 1:
        number = broken.numbers[0]
        value, mines = trial.cells[number], trial.around(number, MINE)
        room = len(mines) + trial.room[number]
        if minus:
            text, cells = say("suppose.too_many", value=value, n=len(mines)), mines
        else:
            text = say("suppose.too_few" if room else "suppose.no_room", value=value, n=room)
            cells = [at for at in trial.grid.around(number) if trial.cells[at] >= UNKNOWN]
        return [Remark([text], [number] + cells, {"broken": [number]})]
    remarks = yield from _sides(trial, broken, work)
    alone, more, less = conclusion(trial, plus, minus)[1], need(trial, plus), need(trial, minus)
    if alone:
        said = [say("region.at_most", plus=more, n=less)]
        said.append(say("suppose.short", rest=more - less, n=len(alone)))
    else:
        said = [say("suppose.over", plus=more, n=less)]
    drawing = remarks[-1].drawing.copy()
    drawing["broken"] = broken.numbers
    return remarks + [Remark(said, alone or region(trial, plus), drawing)]


def _cases(position: Position, link: Cases, work: Budget) -> "Task[list[Remark]]":
    ways, are_all = yield from ways_of(position, link, work)
    cells = sorted(set(region(position, link.numbers)))
    text = [_total(position)] if TOTAL in link.plus else []
    text.append(say("cases.all" if are_all else "cases.some", n=len(ways)))
    remarks = [Remark(text, link.numbers)]
    for at, mines in enumerate(ways):
        text = [say("cases.way", at=at + 1, count=len(ways))]
        if TOTAL in link.plus:
            text.append(say("cases.elsewhere", n=position.mines_left - len(mines)))
        supposed = [(cell, "mine" if cell in mines else "safe") for cell in cells]
        remarks.append(Remark(text, link.numbers + link.cells, {"supposed": supposed}))
    verdict = say("cases.so_safe" if link.safe else "cases.so_mine")
    return remarks + [Remark([verdict], link.cells).settling(link.safe, link.mined)]
