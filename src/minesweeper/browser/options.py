"""The options panel."""

from ..app.cursor import MOTIONS
from ..app.parameters import SIZES
from ..app.settings import OPTIONS, help_page
from ..app.setup import custom_setup
from ..engine.errors import InputError
from .dom import attribute, every, listen, one, root

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app.setup import Setup
    from .dom import Event
    from .page import Page


class Options:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._settings = page.settings
        self.theme = ""  # from the URL or the embedding page, in place of the stored one
        self.changed_board = False  # since the running game began
        self._arrowing = False
        levels, custom = one("#levels"), one("#custom")
        listen(levels, "click", self._on_level_click)
        listen(levels, "keydown", self._on_level_key)
        listen(levels, "keyup", self._on_level_key)
        listen(levels, "pointerdown", self._on_level_key)
        listen(one("[data-panel=options]"), "change", self._on_change)
        listen(custom, "input", lambda event: self._read_custom())
        listen(custom, "keydown", self._on_custom_key)
        listen(one("#centre"), "toggle", _reveal_opened, capture=True)
        page.on("language", self._link_help)
        page.on("options-screen", self._fill)
        page.actions["custom"] = self._choose_custom

    def apply(self) -> None:
        settings = self._settings
        root.setAttribute("data-theme", self.theme or settings["theme"])
        root.toggleAttribute("data-still", not settings["animations"])
        root.toggleAttribute("data-no-clock", not settings["clock"])
        self._link_help()
        self._page.signal("options")

    def _link_help(self) -> None:
        address = help_page(self._page.words.language, self.theme or self._settings["theme"])
        for link in every("[data-action=help]"):
            link.href = address

    def _fill(self) -> None:
        level, settings = self._page.menu.level, self._settings
        settings.reload()
        for radio in every("input[name=level]"):
            radio.checked = radio.value == level
            radio.toggleAttribute("data-first", radio.value == level)
        one("#custom summary").toggleAttribute("data-first", level == "custom")
        for control in every("[data-option]"):
            name = attribute(control, "data-option")
            if control.type == "checkbox":
                control.checked = settings[name]
            else:
                control.value = (
                    self.theme if name == "theme" and self.theme else str(settings[name])
                )
        for name, size in zip(SIZES, settings["custom"]):
            one("#custom-" + name).value = str(size)
        self._read_custom()

    def _on_level_key(self, event: "Event") -> None:
        # An arrow key makes a radio button fire `click`, but it is not a choice.
        key = getattr(event, "key", "")
        self._arrowing = event.type == "keydown" and key in MOTIONS
        if (event.type, key) in (("keydown", "Enter"), ("keyup", " ")):
            event.preventDefault()
            self._choose(event.target.value)

    def _on_level_click(self, event: "Event") -> None:
        if event.target.nodeName == "INPUT" and not self._arrowing:
            self._choose(event.target.value)

    def _choose(self, level: str) -> None:
        self._page.menu.level = level
        self._board_changed()
        self._page.go("menu")

    def _board_changed(self) -> None:
        self._page.menu.held = None
        self.changed_board = True

    def _on_change(self, event: "Event") -> None:
        control = event.target
        name = attribute(control, "data-option")
        if not name:
            return
        kind = type(OPTIONS[name][0])
        self._settings[name] = bool(control.checked) if kind is bool else kind(control.value)
        if name == "theme":
            self.theme = ""
        elif name == "noguess":
            self._board_changed()
        self.apply()

    def _on_custom_key(self, event: "Event") -> None:
        if event.key == "Enter" and event.target.nodeName == "INPUT" and not event.isComposing:
            event.preventDefault()
            self._choose_custom()

    def _choose_custom(self) -> None:
        setup = self._read_custom()
        if setup:
            self._settings["custom"] = [setup.rows, setup.cols, setup.mines]
            self._choose("custom")
        else:
            self._page.screens.focus(one("#custom [aria-invalid=true]"))

    def _read_custom(self) -> "Setup | None":
        fields = [one("#custom-" + name) for name in SIZES]
        message, text = one("#custom-message"), self._page.text
        setup, faulty = None, None
        try:
            setup = custom_setup(*[field.value for field in fields])
            density = "%.1f" % (100 * setup.mines / (setup.rows * setup.cols))
            text.say(message, "custom.density", percent=density)
        except InputError as error:
            faulty = error.details["field"]
            text.say(message, "custom.range_%s" % faulty, **error.details)
        for name, field in zip(SIZES, fields):
            field.setAttribute("aria-invalid", str(name == faulty).lower())
        return setup


def _reveal_opened(event: "Event") -> None:
    """On a short screen, a section would open out of sight."""
    if event.target.open:
        centre = one("#centre")
        box, view = event.target.getBoundingClientRect(), centre.getBoundingClientRect()
        centre.scrollBy(0, max(0, min(box.top - view.top, box.bottom - view.bottom)))
