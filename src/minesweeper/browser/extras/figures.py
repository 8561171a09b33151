"""A game's figures, in the panel."""

from ...app.i18n import hundredths
from ..dom import attribute, every

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..page import Page


def show_figures(page: "Page", measured: dict[str, float], ms: int) -> None:
    for element in every("[data-metric]"):
        name = attribute(element, "data-metric")
        value = measured[name]
        element.setAttribute("data-value", str(value))
        if name == "seconds":
            element.textContent = hundredths(ms)
        else:
            element.textContent = (
                "%.2f" % value if name in ("bbbv_per_second", "ioe") else str(value)
            )
    page.stage.show_part("figures")
