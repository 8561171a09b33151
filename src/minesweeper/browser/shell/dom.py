"""Small helpers for the DOM, events and timers. No Python error gets past them unseen."""

import json
import sys

import js
from pyscript.ffi import create_proxy, to_js

from ...app.runtime.signal import Signal
from ...engine.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .host import Host

    Element = Any
    Event = Any

document = js.document
root = document.documentElement
host: "Host" = js.minesweeperHost
# Looking a name up is a crossing of its own, so the calls in every click are looked up once.
_now, _write_each = host.now, host.writeEach

failed: "Signal[[InputError]]" = Signal()


def now() -> float:
    return _now()


def date() -> int:
    """Milliseconds since 1970."""
    return int(host.date())


def today() -> str:
    return host.today()


def entropy() -> str:
    return host.entropy()


def one(selector: str) -> "Element":
    return document.querySelector(selector)


def every(selector: str, within: "Element" = document) -> "list[Element]":
    nodes = within.querySelectorAll(selector)
    return [nodes.item(index) for index in range(nodes.length)]


def attribute(element: "Element", name: str) -> str:
    """An attribute's value, or "". The document itself has none."""
    return (element.getAttribute(name) or "") if element.nodeType == 1 else ""


def closest(event: "Event", selector: str) -> "Element":
    target = event.target
    return (target.closest(selector) or None) if target.nodeType == 1 else None


def show(element: "Element", visible: object = True) -> None:
    element.hidden = not visible


def set_aria(element: "Element", name: str, is_so: object) -> None:
    element.setAttribute("aria-" + name, "true" if is_so else "false")


def from_template(name: str) -> "Element":
    return one("template#" + name).content.firstElementChild.cloneNode(True)


def repeat(selector: str, template: str, count: int) -> "Element":
    """Fill an element with copies of a template, and return it."""
    parent = one(selector)
    parent.innerHTML = one("template#" + template).innerHTML * count
    return parent


def focus(element: "Element") -> None:
    """Never takes the focus from an embedding page, and never scrolls it."""
    if document.hasFocus():
        element.focus(to_js({"preventScroll": True}))


def write_each(nodes: "Element", indexes: list[int], attributes: "dict[str, Any]") -> None:
    """Set attributes on many nodes in one crossing to JavaScript.

    A value is one for all, a list with one for each, or several such lists, which are joined.
    None removes, and `text` is the content.
    """
    if indexes:
        _write_each(nodes, json.dumps([indexes, attributes]))


def write_all(nodes: "Element", attributes: "dict[str, Any]") -> None:
    """Like `write_each`, for every one of the nodes."""
    write_each(nodes, list(range(nodes.length)), attributes)


def write_coded(nodes: "Element", codes: bytearray, attributes: "dict[str, Any]") -> None:
    """Like `write_each` for every node, with no loop in Python: a node's code picks its value."""
    host.writeCoded(nodes, codes.hex(), json.dumps(attributes))


def report(error: Exception) -> None:
    if not isinstance(error, InputError):
        js.console.error(_traceback(error))
        error = InputError("error.unexpected")
    failed.emit(error)


def callback(function: "Callable[..., object]") -> "Any":
    """A function for JavaScript to call. Make each once: proxies are not collected."""

    def guarded(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            report(error)

    return create_proxy(guarded)


def listen(
    target: "Element", kind: str, handler: "Callable[[Event], object]", **options: bool
) -> None:
    target.addEventListener(kind, callback(handler), to_js(options) if options else False)


class Timer:
    """A timeout that can be set again and again."""

    def __init__(self, function: "Callable[[], object]") -> None:
        self._function = function
        self._timer = host.timer(callback(self._fire))
        self.pending = False

    def start(self, ms: int) -> None:
        self.pending = True
        self._timer.after(ms)

    def next_frame(self) -> None:
        self.pending = True
        self._timer.nextFrame()

    def cancel(self) -> None:
        if self.pending:
            self.pending = False
            self._timer.stop()

    def _fire(self) -> None:
        self.pending = False
        self._function()


def _traceback(error: Exception) -> str:
    import io

    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        __import__("traceback").print_exception(error, file=text)
    return text.getvalue()


def enable(action: str, enabled: bool) -> None:
    set_aria(one("[data-action=%s]" % action), "disabled", not enabled)
