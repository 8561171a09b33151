"""The buttons that close a sheet which lies over the field, and bring it back."""

from ..shell.dom import one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.actions import Actions
    from .stage import Stage


def add_sheet_handle(stage: "Stage", actions: "Actions") -> None:
    def fold(folded: bool) -> None:
        if folded:
            stage.panel.folding.emit()
        stage.panel.node.toggleAttribute("data-folded", folded)
        stage.guard.renew()
        stage.focus(one("[data-action=%s-sheet]" % ("open" if folded else "close")))

    actions.add({"close-sheet": lambda: fold(True), "open-sheet": lambda: fold(False)})
