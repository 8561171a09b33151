"""The entry point. Only this file knows every part: it builds them, and hands each what it needs.

An import inside a function is code for later. The build leaves it out of the first download.
"""

import json

from ..app.feedback import Feedback
from ..app.lazy import Lazy
from ..app.messages import end_message, start_message
from ..app.parameters import daily_setup
from ..app.profile import Profile
from ..app.table import Table
from .board.keyboard import Keyboard
from .board.mouse import MouseEvents
from .board.stage import Stage
from .board.touch import TouchEvents
from .library.file_input import FileInput
from .play.game import Play
from .play.keeper import Keeper
from .shell import dom, embed
from .shell.actions import Actions
from .shell.dialogs import Dialogs
from .shell.dom import host
from .shell.extras import Extras
from .shell.looks import Looks
from .shell.notices import Notices
from .shell.screens import Screens
from .shell.storage import LocalStorage
from .shell.tasks import in_slices, rest, sleep, visit
from .shell.text import Text
from .start.address import Address
from .start.leaderboard import Leaderboard
from .start.menu import Menu
from .start.name_entry import NameEntry
from .start.navigation import Navigation
from .start.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..app.archive import Archive
    from ..app.ending import Ending
    from ..app.judgements import Judgements
    from ..app.learn.pupil import Pupil
    from ..app.lifetime import Work
    from ..app.solving import Solver
    from ..app.typed import T
    from ..app.umpire import Umpire
    from ..engine.record import Record
    from .board.ahead import Ahead
    from .board.figures import Figures
    from .board.lesson_link import LessonLink
    from .board.marks import Marks
    from .library.backups import Backups
    from .library.opener import Opener
    from .library.statistics import Statistics
    from .play.aftermath import Aftermath
    from .play.pencil import Pencil
    from .play.search import Search
    from .play.share import Share
    from .replay.player import Player
    from .shell.jobs import Jobs
    from .shell.waiting import Waiting
    from .start.calendar import Calendar
    from .start.luck import Luck
    from .teach.analysis import Analysis
    from .teach.chances import Overlay
    from .teach.coach import Coach
    from .teach.editor import Editor
    from .teach.tutor import Tutor
    from .teach.verdict import Verdict


def start() -> None:
    try:
        _start()
    except Exception as error:
        host.fail()
        dom.report(error)


def _start() -> None:
    text = Text()
    notices = Notices(text)
    dom.failed.connect(notices.refuse)
    profile = Profile(LocalStorage(), notices.notify, dom.now, dom.entropy)
    settings, table = profile.settings, Table(profile, dom)
    screens, actions, looks = Screens(), Actions(notices), Looks(settings, text)
    dialogs = Dialogs(text, screens.scene, actions)
    stage = Stage(text, screens, settings)
    scene = screens.scene
    opening = scene.inner()  # of several things to open, the last one asked for wins

    def can_reload() -> bool:
        is_idle = table.session.status == "ready" if table.session else screens.current == "menu"
        return is_idle and profile.store.all_saved

    extras = Extras(text, can_reload, lambda: warm_up())

    # The parts that load later.

    def later(make: "Callable[[], T]") -> "Lazy[T]":
        return Lazy(extras.load, make)

    @later
    def jobs() -> "Jobs":
        from .shell.jobs import Jobs

        return Jobs(lambda shown: stage.panel.show("progress", shown))

    @later
    def solver() -> "Solver":
        from ..app.solving import Solver

        return Solver(jobs.made().dispatcher.run)

    @later
    def waiting() -> "Waiting":
        from .shell.waiting import Waiting

        return Waiting(text, actions)

    @later
    def ahead() -> "Ahead":
        from .board.ahead import Ahead

        return Ahead(stage, text)

    @later
    def marks() -> "Marks":
        from .board.marks import Marks

        return Marks(stage, text.words)

    @later
    def figures() -> "Figures":
        from .board.figures import Figures

        return Figures(stage, settings)

    @later
    def sounds() -> "Callable[[str], None]":
        from ..app.sounds import NOTES

        def play(name: str) -> None:
            host.playNotes(json.dumps(NOTES[name]))

        return play

    @later
    def search() -> "Search":
        from ..app.stock import Stock
        from .play.search import Search

        stock = Stock(unseen.made(), visit, dom.entropy)
        return Search(table, stage, text, solver.made(), stock, actions)

    @later
    def umpire() -> "Umpire":
        from ..app.umpire import Umpire

        made = Umpire(table, settings, unseen.made(), scene, in_slices, rest, notices.notify)
        made.waiting.connect(lambda cells: stage.field.mark("data-waiting", cells))
        return made

    @later
    def pencil() -> "Pencil":
        from .play.pencil import Pencil

        return Pencil(table, play, stage, text, settings, actions)

    @later
    def luck() -> "Luck":
        from .start.luck import Luck

        return Luck(table.choice, settings, looks, screens)

    @later
    def editor() -> "Editor":
        from .shell.clipboard import Clipboard
        from .teach.editor import Editor

        return Editor(
            stage,
            marks.made(),
            text,
            solver.made(),
            actions,
            overlay.made(),
            Clipboard(notices),
            analysis.made().open,
        )

    @later
    def aftermath() -> "Aftermath":
        from .play.aftermath import Aftermath

        return Aftermath(stage, text, figures.made())

    @later
    def share() -> "Share":
        from .play.share import Share
        from .shell.clipboard import Clipboard

        return Share(table, profile.daily, stage, text, Clipboard(notices), waiting.made(), actions)

    @later
    def calendar() -> "Calendar":
        from .shell.clipboard import Clipboard
        from .start.calendar import Calendar

        return Calendar(profile, screens, text, actions, Clipboard(notices), open_daily)

    @later
    def coach() -> "Coach":
        from .teach.coach import Coach

        return Coach(stage, marks.made(), text, solver.made(), actions, lesson_link.made())

    @later
    def overlay() -> "Overlay":
        from .teach.chances import Overlay

        return Overlay(stage, text, solver.made(), actions)

    @later
    def verdict() -> "Verdict":
        from .teach.verdict import Verdict

        return Verdict(stage, marks.made(), text, solver.made())

    @later
    def analysis() -> "Analysis":
        from .teach.analysis import Analysis

        return Analysis(
            stage,
            marks.made(),
            text,
            solver.made(),
            actions,
            coach.made(),
            overlay.made(),
            waiting.made(),
            ahead.made(),
            jobs.made().progressed,
        )

    @later
    def player() -> "Player":
        from .replay.moments import Moments
        from .replay.naming import Naming
        from .replay.player import Player
        from .replay.review import Review

        made = Player(
            stage, text, figures.made(), actions, waiting.made(), ahead.made(), table.playing_from
        )
        Naming(made, stage, text, settings)
        moments = Moments(
            made, stage, marks.made(), text, solver.made(), actions, lesson_link.made()
        )
        Review(made, moments, stage, text, solver.made(), actions)
        coach.made().asked.connect(moments.close)
        return made

    @later
    def archive() -> "Archive":
        from ..app.archive import Archive
        from .library.database import IndexedDatabase

        database = IndexedDatabase() if host.canStore() else None
        return Archive(
            profile,
            database,
            visit.inner(),
            figures.made().of,
            sleep,
            notices.notify,
            lambda entry: judgements.made().after_game(entry),
        )

    @later
    def judgements() -> "Judgements":
        from ..app.judgements import Judgements

        made = Judgements(archive.made().history, unseen.made(), in_slices)
        study = pupil.made().mistakes.study
        made.reviewed.connect(lambda *game: visit.start(in_slices(study(*game))))
        return made

    @later
    def unseen() -> "Solver":
        from ..app.solving import Solver

        return Solver(jobs.made().dispatcher.run_unseen)

    @later
    def pupil() -> "Pupil":
        from ..app.learn.pupil import Pupil

        return Pupil(profile.store, dom.date)

    @later
    def lesson_link() -> "LessonLink":
        from .board.lesson_link import LessonLink

        return LessonLink(stage, text, lambda name: tutor.made().open_aside(name))

    @later
    def tutor() -> "Tutor":
        from .teach.tutor import Tutor

        solvers, board = (solver.made(), unseen.made()), (stage, marks.made(), lesson_link.made())
        return Tutor(pupil.made(), solvers, *board, screens, text, settings, actions, sound)

    @later
    def backups() -> "Backups":
        from .library.backups import Backups

        return Backups(profile, archive.made(), waiting.made(), notices, actions, refresh)

    @later
    def statistics() -> "Statistics":
        from .library.statistics import Statistics

        def watch(record: "Record", timed: bool, game_id: str) -> "Work":
            visit.spawn(judgements.made().fill_in(game_id, record))
            return player.made().open_record(record, "statistics", timed)

        return Statistics(profile, archive.made(), screens, text, actions, waiting.made(), watch)

    @later
    def opener() -> "Opener":
        from .library.opener import Opener

        return Opener(
            opening,
            text,
            waiting.made(),
            actions,
            play=keeper.open,
            watch=lambda replay: player.made().open(replay),
            analyse=lambda game: analysis.made().open(game),
            restore=lambda file: backups.made().restore(file),
        )

    async def warm_up() -> None:
        """What the end of a game or a first hint would otherwise wait for."""
        luck.made()
        pencil.made()
        umpire.made()
        await archive.call(lambda it: it.catch_up())
        await jobs.made().start_worker()
        parts: list[Lazy[Any]] = [coach, search, verdict, aftermath]
        for part in parts:
            await rest()
            part.made()

    # What joins one subject to another.

    def refresh() -> None:
        looks.apply()
        screens.fill(screens.current)

    def refresh_date() -> None:
        if screens.current in ("menu", "calendar"):
            screens.fill(screens.current)

    def sound(name: str) -> None:
        if settings["sounds"]:
            visit.spawn(sounds.call(lambda play: play(name)))

    def on_ending(ending: "Ending") -> None:
        embed.tell(end_message(ending))
        if not ending.session.won:  # the worker judges during the paint
            scene.start(verdict.call(lambda it: it.give(ending)))
        scene.start(aftermath.call(lambda it: it.show(ending)))

    def on_gone(why: str) -> None:
        screens.go("menu")
        notices.notify(why)

    def review() -> None:
        if table.ending:
            game = table.ending.session
            opening.restart(
                player.call(lambda it: it.open_record(game.record(), "game", not game.helped))
            )

    def open_daily(date: str = "") -> None:
        host.dropFragment()
        keeper.open(daily_setup(date or dom.today()))

    def open_file(file: object) -> None:
        notices.clear()
        opening.restart(opener.call(lambda it: it.open_file(file)))

    def reset() -> None:
        screens.go("menu")
        visit.start(backups.call(lambda it: it.reset()))

    def hint() -> None:
        scene.spawn(coach.call(lambda it: it.hint()))

    play = Play(table, stage, text, settings, actions, dialogs, search, umpire)
    Feedback(table, text.words, text.announce, sound)
    keeper = Keeper(table, profile.saves, opening, refresh_date, ahead)
    MouseEvents(stage, TouchEvents(stage, settings))
    Keyboard(stage, screens, actions, text)
    FileInput(actions, open_file)
    Menu(table, profile, screens, text, actions, keeper.resume)
    Options(table.choice, settings, looks, screens, text, actions)
    name_entry = NameEntry(table.signing, screens, text, actions)
    Leaderboard(profile.records, table.signing, name_entry, screens, text)
    Navigation(table, stage, screens, dialogs, actions)
    address = Address(
        table,
        settings,
        looks,
        text.words,
        opening,
        keeper.open,
        lambda link: opener.call(lambda it: it.open_link(link)),
        lambda fields: analysis.call(lambda it: it.open_address(fields)),
        lambda fields: tutor.call(lambda it: it.open_address(fields)),
    )
    looks.applied.connect(stage.view.follow_options)
    table.started.connect(lambda session: embed.tell(start_message(session)))
    table.ended.connect(on_ending)
    table.counted.connect(lambda: visit.spawn(archive.call(lambda it: it.catch_up())))
    table.gone.connect(on_gone)
    actions.add(
        {
            "language": looks.switch_language,
            "help": table.pause,
            "install": lambda: host.install(),
            "take-back": lambda: scene.start(in_slices(table.taking_back())),
            "daily": open_daily,
            "calendar": lambda: scene.spawn(calendar.call(lambda it: it.open())),
            "learn": lambda: scene.spawn(tutor.call(lambda it: it.open_list())),
            "puzzles": lambda: scene.spawn(tutor.call(lambda it: it.open_puzzles())),
            "review": review,
            "hint": hint,
            "next-hint": hint,
            "probabilities": lambda: scene.spawn(overlay.call(lambda it: it.toggle())),
            "share": lambda: scene.spawn(share.call(lambda it: it.toggle())),
            "statistics": lambda: scene.spawn(
                statistics.call(lambda it: it.open(table.choice.level))
            ),
            "analyse": lambda: scene.spawn(opener.call(lambda it: it.ask_for_text())),
            "edit": lambda: scene.spawn(editor.call(lambda it: it.open_shown())),
            "edit-empty": lambda: scene.spawn(editor.call(lambda it: it.open_empty())),
            "backup": lambda: visit.spawn(backups.call(lambda it: it.export())),
            "export-csv": lambda: visit.spawn(backups.call(lambda it: it.export_csv())),
            "reset": lambda: dialogs.confirm("confirm.reset", reset),
        }
    )

    profile.journal.settle(dom.date())
    profile.records.totals()  # says now if any of it is unreadable
    screens.go("menu")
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
        "new-game": lambda fields: address.new_game(fields) if fields else actions.run("new-game"),
        "pause": lambda fields: table.pause(),
        "resume": lambda fields: table.resume(),
    }
    embed.take_commands(commands, text.words)
    extras.prepare()
