"""The options panel."""

from ...app.game.parameters import SIZES
from ...app.game.settings import OPTIONS
from ...app.game.setup import SMALL, custom_setup
from ...app.input.keys import MOTIONS
from ...app.runtime.typing_shim import cast
from ...engine.errors import InputError
from ...engine.record import RULES
from ..shell.dom import attribute, every, listen, one, set_aria

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.game.settings import Option
    from ...app.game.setup import Setup
    from ..board.core import Core
    from ..shell.dom import Element, Event


class Options:
    def __init__(self, core: "Core") -> None:
        self._choice = core.table.choice
        self._settings = core.settings
        self._looks = core.looks
        self._screens = core.screens
        self._text = core.text
        self._arrowing = self._is_filled = False
        levels, custom = one("#levels"), one("#custom")
        listen(levels, "click", self._on_level_click)
        listen(levels, "keydown", self._on_level_key)
        listen(levels, "keyup", self._on_level_key)
        listen(levels, "pointerdown", self._on_level_key)
        listen(one("[data-panel=options]"), "change", self._on_change)
        listen(custom, "input", lambda event: self._read_custom())
        listen(custom, "keydown", self._on_custom_key)
        listen(one("#centre"), "toggle", _reveal_opened, capture=True)
        core.screens.fillers["options"] = self._fill
        core.looks.applied.connect(self._show_options)
        core.text.changed.connect(self._show_options)  # also when later markup has come
        core.actions.add({"custom": self._choose_custom})

    def _fill(self) -> None:
        level, self._is_filled = self._choice.level, True
        for radio in every("input[name=level]"):
            radio.checked = radio.value == level
            radio.toggleAttribute("data-first", radio.value == level)
        one("#custom summary").toggleAttribute("data-first", level == "custom")
        for button in every("[data-action=play-small]"):
            if button.toggleAttribute("data-first", level == SMALL):
                one("#speed-options").open = True
        self._show_options()
        for name, size in zip(SIZES, self._settings["custom"]):
            one("#custom-" + name).value = str(size)
        self._read_custom()

    def _show_options(self) -> None:
        for control in every("[data-option]") if self._is_filled else []:
            name = _option_of(control)
            value = self._looks.appearance.theme if name == "theme" else self._settings[name]
            if name == "luck" and value in RULES:
                value = ""
            if control.type == "checkbox":
                control.checked = value
            else:
                control.value = str(value)

    def _on_level_key(self, event: "Event") -> None:
        # An arrow key makes a radio button fire `click`. It chooses, but stays in the options.
        key = getattr(event, "key", "")
        self._arrowing = event.type == "keydown" and key in MOTIONS
        if (event.type, key) in (("keydown", "Enter"), ("keyup", " ")):
            event.preventDefault()
            self._choose(event.target.value)

    def _on_level_click(self, event: "Event") -> None:
        if event.target.nodeName == "INPUT":
            self._choose(event.target.value, stay=self._arrowing)

    def _choose(self, level: str, stay: bool = False) -> None:
        self._choice.choose(level)
        if not stay:
            self._screens.go("menu")

    def _on_change(self, event: "Event") -> None:
        control = event.target
        name = _option_of(control)
        if name not in OPTIONS:
            return
        kind = type(OPTIONS[name][0])
        if name == "theme":
            self._looks.appearance.choose_theme(control.value)
        elif name == "luck":
            self._choice.choose_luck(control.value)
        else:
            self._settings[name] = bool(control.checked) if kind is bool else kind(control.value)
        self._looks.apply()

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
            self._screens.focus(one("#custom [aria-invalid=true]"))

    def _read_custom(self) -> "Setup | None":
        fields = [one("#custom-" + name) for name in SIZES]
        message, text = one("#custom-message"), self._text
        setup, faulty = None, None
        try:
            setup = custom_setup(*[field.value for field in fields])
            density = "%.1f" % (100 * setup.mines / (setup.rows * setup.cols))
            text.say(message, "custom.density", percent=density)
        except InputError as error:
            faulty = error.details["field"]
            text.say(message, error.key, **error.details)
        for name, field in zip(SIZES, fields):
            set_aria(field, "invalid", name == faulty)
        return setup


def _option_of(control: "Element") -> "Option":
    name = attribute(control, "data-option")
    return cast("Option", "luck" if name == "noguess" else name)  # it offers only the grades


def _reveal_opened(event: "Event") -> None:
    """On a short screen, a section would open out of sight. One that the game opens can wait."""
    if event.target.matches("[open]:focus-within"):
        centre = one("#centre")
        box, view = event.target.getBoundingClientRect(), centre.getBoundingClientRect()
        centre.scrollBy(0, max(0, min(box.top - view.top, box.bottom - view.bottom)))
