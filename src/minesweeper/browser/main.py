"""The entry point. It builds the classic game's parts, and hands each what it needs.

`later.py` does the same for the rest. The build leaves it, and all that it imports, out of the
first download.
"""

from ..app.game.parameters import daily_setup
from ..app.play.embed_messages import end_message, start_message
from ..app.play.feedback import Feedback
from ..app.runtime.lazy import Lazy, as_task
from .board.core import Core
from .board.keyboard import Keyboard
from .board.mouse import MouseEvents
from .board.touch import TouchEvents
from .library.file_input import FileInput
from .play.game import Play
from .play.keeper import Keeper
from .shell import dom, embed
from .shell.dom import host
from .shell.extras import Extras
from .shell.garbage import collect_early
from .shell.tasks import in_slices, visit
from .start.address import Address
from .start.leaderboard import Leaderboard
from .start.menu import Menu
from .start.name_entry import NameEntry
from .start.navigation import Navigation
from .start.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app.play.ending import Ending
    from .later import Later


def start() -> None:
    try:
        _start()
    except Exception as error:
        host.fail()
        dom.report(error)


def _start() -> None:
    core = Core()
    profile, settings, table, stage = core.profile, core.settings, core.table, core.stage
    text, notices, screens, actions = core.text, core.notices, core.screens, core.actions
    looks, scene, opening = core.looks, core.scene, core.opening

    def can_reload() -> bool:
        is_idle = table.session.status == "ready" if table.session else screens.current == "menu"
        return is_idle and profile.store.is_saved()

    def build_later() -> "Later":
        from .later import Later

        return Later(core, play, keeper, open_daily)

    extras = Extras(text, can_reload, lambda: later.made().warm_up())
    later = Lazy(extras.load, build_later)
    search = Lazy(extras.load, lambda: later.made().playing.search)
    move_queue = Lazy(extras.load, lambda: later.made().playing.move_queue)
    ahead = Lazy(extras.load, lambda: later.made().shared.ahead)

    def run_later(action: str) -> None:
        scene.spawn(later.call(lambda it: actions.run(action) if action in actions else None))

    def sound(name: str, cells: int) -> None:
        if settings["sounds"]:
            visit.start(later.call(lambda it: it.shared.sound(name, cells)))

    def switch_sound() -> None:
        looks.switch_sound()
        sound("flag", 1)

    def show_ending(ending: "Ending") -> None:
        scene.spawn(later.call(lambda it: it.on_ending(ending)))  # the click must not wait

    def on_ending(ending: "Ending") -> None:
        visit.spawn(as_task(lambda: feedback.tell_ending(ending)))
        if ending.session.setup.mode.ends_with_stars:
            visit.start(later.call(lambda it: it.teaching.scorecard.report(ending)))
        else:
            embed.tell(end_message(ending))
        show_ending(ending)

    def on_gone(why: str) -> None:
        screens.go("menu")
        notices.notify(why)

    def open_daily(date: str = "") -> None:
        host.dropFragment()
        keeper.open(daily_setup(date or dom.today()))

    def open_files(files: object) -> None:
        if stage.scene is None or stage.scene.has_way_out:
            notices.clear()
            opening.restart(later.call(lambda it: it.open_files(files)))

    play = Play(core, search, move_queue)
    feedback = Feedback(table, text.words, text.announce, sound)
    keeper = Keeper(core, ahead)
    MouseEvents(stage, TouchEvents(stage, settings))
    Keyboard(core)
    FileInput(actions, open_files)
    Menu(core, keeper.resume)
    Options(core)
    Leaderboard(core, NameEntry(core))
    Navigation(core)
    address = Address(
        core,
        keeper.open,
        lambda link: later.call(lambda it: it.library.opener.open_link(link)),
        lambda fields: later.call(lambda it: it.teaching.analysis.open_address(fields)),
        lambda *asked: later.call(lambda it: it.teaching.open_task(*asked)),
        lambda place: later.call(lambda it: it.teaching.reopen(place)),
    )
    looks.applied.connect(stage.view.follow_options)
    table.started.connect(lambda session: embed.tell(start_message(session)))
    table.ended.connect(on_ending)
    table.recalled.connect(show_ending)
    for signal in (table.counted, profile.store.refused):
        signal.connect(lambda: visit.spawn(later.call(lambda it: it.library.archive.catch_up())))
    table.gone.connect(on_gone)
    actions.unknown.connect(run_later)
    actions.add(
        {
            "sound": switch_sound,
            "help": table.pause,
            "install": lambda: host.install(),
            "take-back": lambda: scene.start(in_slices(table.taking_back())),
            "daily": open_daily,
        }
    )

    profile.records.totals()  # says now if any of it is unreadable
    screens.go("menu")
    screens.shown.connect(lambda: host.keepPlace(""))
    opening.start(address.follow())
    dom.root.setAttribute("data-ready", "")
    early_clicks = host.takeEarlyClicks().split()
    screens.player_acted = bool(early_clicks)
    for action in early_clicks:
        # The board that was asked for may be an unfinished game, which must not be dropped.
        if not (address.leads_to_board and (action == "new-game" or action.startswith("play-"))):
            actions.run(action)
    commands: dict[str, Callable[[dict[str, str]], object]] = {
        "configure": address.configure,
        "new-game": lambda fields: (
            address.new_game(fields) if fields else actions.run("play-again")
        ),
        "pause": lambda fields: table.pause(),
        "resume": lambda fields: table.resume(),
    }
    embed.take_commands(commands, text.words)
    extras.prepare()
    collect_early()
