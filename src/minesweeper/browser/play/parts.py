"""Builds the later parts of a game being played."""

from ...app.runtime.typing_shim import cached_property
from ..shell import dom
from ..shell.tasks import in_slices, rest, visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app.play.move_queue import MoveQueue
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .aftermath import Aftermath
    from .game import Play
    from .race.parts import RaceParts
    from .screenful import Screenful
    from .search import Search
    from .share import Share


class PlayParts:
    def __init__(
        self, core: "Core", shared: "SharedParts", play: "Play", races: "RaceParts"
    ) -> None:
        self._core = core
        self._shared = shared
        self._play = play
        self._races = races
        shared.add_action("share", lambda: self.share.toggle())
        shared.add_action("challenge", lambda: self.share.open("challenge"))
        shared.add_action("reply", lambda: self.share.open("reply"))
        shared.add_action("fit-screen", lambda: self.screenful.fill_in())
        shared.add_action("accept-fit", lambda: self.screenful.accept())
        shared.add_action("decline-fit", lambda: self.screenful.decline())

    def listen(self) -> None:
        from ..board.pointer_track import PointerTrack
        from .pencil import Pencil
        from .speed_options import SpeedOptions
        from .tip import Tip

        core = self._core
        SpeedOptions(core)
        Tip(self._play, core.scene, core.settings)
        Pencil(core, self._play)
        _ = self.move_queue, self.screenful  # these may have been wanted already
        PointerTrack(core.table, core.stage)

    @cached_property
    def search(self) -> "Search":
        from ...app.play.next_board import NextBoard
        from .search import Search

        next_board = NextBoard(self._shared.quiet_solver, visit, dom.entropy)
        return Search(self._core, self._shared, next_board)

    @cached_property
    def move_queue(self) -> "MoveQueue":
        from ...app.play.move_queue import MoveQueue

        core, solver = self._core, self._shared.quiet_solver
        queue = MoveQueue(
            core.table, core.settings, solver, core.scene, in_slices, rest, core.notices.notify
        )
        queue.waiting.connect(lambda cells: core.stage.field.mark("data-waiting", cells))
        return queue

    @cached_property
    def screenful(self) -> "Screenful":
        from .screenful import Screenful

        return Screenful(self._core, self._play)

    @cached_property
    def aftermath(self) -> "Aftermath":
        from .aftermath import Aftermath

        return Aftermath(self._core.stage, self._core.text, self._shared.figures)

    @cached_property
    def share(self) -> "Share":
        from .share import Share

        return Share(self._core, self._shared, self._races)
