"""Builds the parts that every subject shares, and that the classic game needs."""

from ...app.play.table import Table
from ...app.storage.profile import Profile
from ..shell import dom
from ..shell.actions import Actions
from ..shell.dialogs import Dialogs
from ..shell.looks import Looks
from ..shell.notices import Notices
from ..shell.screens import Screens
from ..shell.storage import LocalStorage
from ..shell.text import Text
from .stage import Stage


class Core:
    def __init__(self) -> None:
        self.text = Text()
        self.notices = Notices(self.text)
        dom.failed.connect(self.notices.refuse)
        self.profile = Profile(LocalStorage(), self.notices.notify, dom.now, dom.entropy)
        self.settings = self.profile.settings
        self.table = Table(self.profile, dom)
        self.screens = Screens()
        self.screens.leaving.connect(lambda: self.text.announce(""))  # or it could still be read
        self.scene = self.screens.scene
        self.actions = Actions(self.notices)
        self.looks = Looks(self.settings, self.text)
        self.dialogs = Dialogs(self.text, self.scene, self.actions)
        self.stage = Stage(self.text, self.screens, self.settings)
        self.opening = self.scene.inner()  # of several things to open, the last one asked for wins
