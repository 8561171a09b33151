"""The panel beside, below or over the field. It shows while any of its parts does."""

from ...app.runtime.signal import Signal
from ..shell.dom import every, one, show


class Panel:
    def __init__(self) -> None:
        self.node = one("#panel")
        self.parts: set[str] = set()
        self.grown: Signal[[]] = Signal()
        self.folding: Signal[[]] = Signal()  # the player is closing it, as a sheet
        self._stage = one("#stage")

    def show(self, name: str, visible: object = True) -> None:
        """A part's buttons may stand apart, at the foot of the panel, marked `data-with`."""
        if bool(visible) != (name in self.parts):
            self.parts ^= {name}
            for element in every(f"[data-part={name}], [data-with={name}]", self.node):
                show(element, visible)
            show(self.node, self.parts)
            self.node.removeAttribute("data-folded")  # a closed sheet has something new to say
        if visible:
            # This stays for the rest of the scene, so that the field keeps its room to scroll.
            self._stage.toggleAttribute("data-panel-open", True)
            self.grown.emit()

    def rewind(self) -> None:
        self.node.removeAttribute("data-folded")
        one("#panel-text").scrollTop = 0

    def close(self) -> None:
        for name in list(self.parts):
            self.show(name, False)
        self._stage.toggleAttribute("data-panel-open", False)
