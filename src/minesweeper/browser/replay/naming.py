"""The player's name over a replay, and the choice of its encoding where the file gives none."""

from ...app.review.wording import label_of
from ...app.stats.encodings import ENCODINGS, encoding_of
from ...formats.names import tidy
from ..shell.dom import document, host, listen, one

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board.core import Core
    from .player import Player


class Naming:
    def __init__(self, core: "Core", player: "Player") -> None:
        self._player = player
        self._stage = core.stage
        self._text = core.text
        self._settings = core.settings
        self._list = one("#encoding")
        player.opened.connect(self._offer)
        listen(self._list, "change", self._on_choice)

    def _offer(self) -> None:
        """Each choice shows the name that it gives, so nobody has to know the encodings."""
        data = self._player.recording.legacy_name
        if data:
            self._list.replaceChildren()
            for encoding in ENCODINGS:
                option = document.createElement("option")
                option.value = encoding
                name, script = tidy(host.decode(data.hex(), encoding)), ["encoding." + encoding, {}]
                self._text.say(option, "encoding.choice", name=name, script=script)
                self._list.append(option)
            self._list.value = encoding_of(self._settings["encoding"])
            self._stage.panel.show("encoding")
        self._label()

    def _on_choice(self, event: object) -> None:
        self._settings["encoding"] = self._list.value
        self._label()

    def _label(self) -> None:
        replay = self._player.recording
        if replay.legacy_name:
            encoding = self._list.value
            replay.name_from(replay.legacy_name, lambda data: host.decode(data.hex(), encoding))
        self._stage.label(label_of(replay))
