"""Builds the hints, chances, verdicts, analysis and Learn."""

import json

from ...app.runtime.typing_shim import cached_property, cast
from ..shell.dom import host
from ..shell.packs import read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...app.game.setup import Setup
    from ...app.learn.journey import StageData
    from ..board.core import Core
    from ..board.parts import SharedParts
    from .analysis import Analysis
    from .chances import Overlay
    from .editor import Editor
    from .hints import Hints
    from .scorecard import Scorecard
    from .traveller import Traveller
    from .tutor import Tutor
    from .verdict import Verdict


class TeachParts:
    def __init__(
        self, core: "Core", shared: "SharedParts", play: "Callable[[Setup, str], None]"
    ) -> None:
        self._core = core
        self._shared = shared
        self._play = play
        shared.add_action("learn", lambda: self.tutor.open_list())
        shared.add_action("puzzles", lambda: self.tutor.open_puzzles())
        shared.add_action("next-stage", lambda: self.tutor.go_on())
        shared.add_action("hint", lambda: self.hints.hint())
        shared.add_action("next-hint", lambda: self.hints.hint())
        shared.add_action("probabilities", lambda: self.overlay.toggle())
        shared.add_action("edit", lambda: self.editor.open_shown())
        shared.add_action("edit-empty", lambda: self.editor.open_kept())

    async def open_task(self, fields: dict[str, str], is_message: bool) -> None:
        """A lesson, puzzles or a journey board, from the address or an embedding page's message."""
        if is_message:
            self.traveller.obey(fields)
        elif "stage" in fields:
            self.traveller.open_address(fields)
        else:
            await self.tutor.open_address(fields, bool(host.embedded))

    async def reopen(self, place: "Any") -> None:
        """The lesson, puzzle or position that was on show before a reload."""
        from ...app.editor.positions import game_at

        if "view" not in place:
            await self.tutor.reopen(place)
        elif place["is_editing"]:
            self.editor.open(game_at(place))
        else:
            await self.analysis.open(game_at(place))

    def listen(self) -> None:
        from .signpost import Signpost

        Signpost(self._shared.pupil, self._core.screens, self._core.text)
        _ = self.scorecard, self.traveller  # these may have been wanted already

    @cached_property
    def hints(self) -> "Hints":
        from .hints import Hints

        return Hints(self._core, self._shared)

    @cached_property
    def overlay(self) -> "Overlay":
        from .chances import Overlay

        return Overlay(self._core, self._shared)

    @cached_property
    def verdict(self) -> "Verdict":
        from .luck_offer import LuckOffer
        from .verdict import Verdict

        verdict = Verdict(self._core, self._shared)
        verdict.given.connect(LuckOffer(self._core).consider)
        return verdict

    @cached_property
    def analysis(self) -> "Analysis":
        from .analysis import Analysis

        return Analysis(self._core, self._shared, self.hints, self.overlay)

    @cached_property
    def editor(self) -> "Editor":
        from ...app.editor.last_edited import LastEdited
        from .editor import Editor

        kept = LastEdited(self._core.profile.store)
        return Editor(self._core, self._shared, kept, self.overlay, self.analysis.open)

    @cached_property
    def tutor(self) -> "Tutor":
        from .tutor import Tutor

        return Tutor(self._core, self._shared, self.traveller)

    @cached_property
    def boards(self) -> "list[StageData]":
        return cast("list[StageData]", json.loads(read_file("data/journey.json")))

    @cached_property
    def traveller(self) -> "Traveller":
        from .traveller import Traveller

        return Traveller(self._core, self.boards, lambda: self.tutor.open_list(), self._play)

    @cached_property
    def scorecard(self) -> "Scorecard":
        from .scorecard import Scorecard

        return Scorecard(self._core, self._shared, self.boards)
