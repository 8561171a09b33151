"""What a lesson or a run of puzzles puts on the stage. The page only draws it."""

from ...engine.game import MINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.game import Game
    from ...solver.explain.steps import Step
    from ..runtime.i18n import Sentence

    Button = tuple[str, str]  # its action, and the key of its words

EARLIER: "Button" = ("task-back", "task.earlier")


class Slide:
    """A step's words and marks, and what else is drawn on the field with them."""

    def __init__(self, step: "Step") -> None:
        self.step = step
        self.title = ""  # the key of a heading of its own
        self.layout: list[int] = []  # cells to show as mines
        self.chances: list[tuple[int, float]] = []
        self.points_at_counter = False


class Page:
    """All that shows at one moment. It has a new `game` only where the board is another."""

    def __init__(self, game: "Game", slide: Slide, heading: "Sentence") -> None:
        self.game = game
        self.slide = slide
        self.heading = heading
        self.remark: list[Sentence] = []  # on a move that changed nothing
        self.pattern = ""
        self.result = ""  # `right`, `wrong` or `done`
        self.label: list[Sentence] = []
        self.pips = (0, 0)  # how many are lit, of how many
        self.buttons: list[Button] = []
        self.primary = ""  # the action of the button that leads on
        self.choice = ""  # the kind of puzzle, where another may be chosen
        self.topic = ""  # a lesson to link to
        self.link = ""  # the query of an address for this puzzle
        self.place: int | None = None  # the cell to scroll to
        self.names_gestures = False  # which do what it says only in Reveal mode
        self.takes_moves = False
        self.takes_hints = False
        self.hint_flags: list[int] = []
        self.hint_target: int | None = None

    def offer(self, action: str, key: str, primary: bool = False) -> None:
        self.buttons.append((action, key))
        if primary:
            self.primary = action

    def cells(self) -> bytearray:
        cells = bytearray(self.game.cells)
        for mine in self.slide.layout:
            cells[mine] = MINE
        return cells


class Activity:
    screen = "puzzle"
    is_set = False  # by the page that embeds the game, so it leads to nothing else
    is_aside = False  # taken in the middle of something else, which it leads back to

    def page(self) -> Page:
        raise NotImplementedError

    def place(self) -> object:
        """What brings it back after a reload, if anything does."""
        return None

    async def begin(self) -> None:
        """If this raises, nothing is shown."""

    async def prepare(self) -> None:
        """Work ahead, while the player thinks."""

    async def move(self, kind: int, cell: int) -> None:
        raise NotImplementedError

    async def press(self, action: str) -> None:
        raise NotImplementedError

    def note_help(self) -> None:
        """A hint was asked for."""
