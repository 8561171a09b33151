"""Keys: shortcuts, the cursor, and reading the field aloud."""

from ...app.input.intents import OPEN_KEY, RIGHT_CLICK
from ...app.input.keys import MOTIONS, compass, digit_on, edge_of, key_name, moved, next_unfinished
from ..shell.dom import closest, document, listen, now, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.dom import Event
    from .core import Core

# Keys that do what a button on the stage does.
_SHORTCUTS = {"h": "hint", "c": "probabilities", "p": "toggle-pause", "m": "mode"}
_CELL_KEYS = {"Space": OPEN_KEY, "Enter": OPEN_KEY, "f": RIGHT_CLICK}
_LEVEL_KEYS = {"1": "play-beginner", "2": "play-intermediate", "3": "play-expert"}
_ZOOMS = {"+": 1.2, "=": 1.2, "-": 1 / 1.2}


class Keyboard:
    def __init__(self, core: "Core") -> None:
        stage, actions = core.stage, core.actions
        self._stage = stage
        self._field = stage.field
        self._screens = core.screens
        self._actions = actions
        self._text = core.text
        actions.add({"toggle-pause": lambda: stage.scene.toggle_pause() if stage.scene else None})
        actions.add({"mode": lambda: stage.scene.switch_mode() if stage.scene else None})
        actions.add({"new-game": self._new_game})
        listen(document, "keydown", self._on_key)

    def _new_game(self) -> None:
        if not (self._stage.scene and self._stage.scene.start_over()):
            self._actions.run("play-again")

    def _on_key(self, event: "Event") -> None:
        self._screens.player_acted = True
        if event.altKey or one("dialog[open]"):
            return
        # Autofill sends key events that have no key.
        key = key_name(event.key, event.code) if getattr(event, "key", "") else ""
        if event.ctrlKey or event.metaKey:
            key = "Control" + key
            if key not in MOTIONS:
                return
        typing = closest(event, "input[type=text], textarea")
        if event.defaultPrevented or (typing and (event.isComposing or event.keyCode == 229)):
            return
        if key in ("F2", "Escape"):
            event.preventDefault()
            if not event.repeat:
                self._actions.press("new-game" if key == "F2" else "escape")
        elif self._screens.current in ("menu", "result"):
            level = key and _LEVEL_KEYS.get(digit_on(event.code) or key)
            if level and not closest(event, "select"):
                self._actions.press(level)
        elif self._screens.view == "stage" and not typing and self._on_stage(key, event):
            event.preventDefault()

    def _on_stage(self, key: str, event: "Event") -> bool:
        """Return whether the key was ours."""
        scene, field = self._stage.scene, self._field
        on_control = closest(event, "button, a, summary, input, select, #panel")
        if closest(event, "select"):
            return False
        if key == "Tab" and not closest(event, "#field"):
            field.place_cursor(field.cursor)
        if key in _SHORTCUTS:
            if not event.repeat:
                self._actions.run(_SHORTCUTS[key])
        elif scene is None or self._stage.status == "paused":
            if key not in ("Space", "Enter") or on_control:
                return False
            self._actions.run("resume")
        elif key in MOTIONS and not closest(event, "input, #panel"):
            self._move(key)
        elif key in _CELL_KEYS and (key == "f" or not on_control):
            if not event.repeat:
                self._go(field.cursor)
                scene.act(_CELL_KEYS[key], field.cursor, now())
        elif key in _ZOOMS:
            self._stage.view.zoom(_ZOOMS[key])
            self._stage.view.scroll_to(field.cursor)
        elif key == "n":
            self._read_neighbours()
        elif key == "j":
            self._jump(-1 if event.shiftKey else 1)
        elif key == "s":
            self._say("say.status", n=one("#mines-left").textContent, s=one("#timer").textContent)
        else:
            return False
        return True

    def _move(self, key: str) -> None:
        field = self._field
        cell = moved(field.game.grid, field.cursor, key, self._stage.view.layout.turned)
        if cell == field.cursor:
            self._say("say.edge_" + edge_of(key))
        self._go(cell)

    def _jump(self, step: int) -> None:
        cell = next_unfinished(self._field.game, self._field.cursor, step)
        if cell is None:
            self._say("say.none_unfinished")
        else:
            self._go(cell)

    def _go(self, cell: int) -> None:
        self._field.place_cursor(cell, focused=True)
        self._stage.view.scroll_to(cell)

    def _read_neighbours(self) -> None:
        field = self._field
        around = compass(field.game.grid, field.cursor, self._stage.view.layout.turned)
        said = [["say.around_%d" % way, {"state": field.state_name(cell)}] for way, cell in around]
        self._text.announce(self._text.words.paragraph(said))

    def _say(self, key: str, **blanks: object) -> None:
        self._text.announce(self._text.words(key, **blanks))
