"""Replays, links, and a long history."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from minesweeper.engine.record import Record
from minesweeper.formats import evf, links
from minesweeper.formats.replay import Replay

from ..paths import ROOT
from ..player import Player
from .lab import Figure, Lab, at_most, handling, ratio, until_shown
from .play import EXPERT, TEN_EXPERTS, seeded
from .startup import in_new_tab

GAMES = 10_000
_FILES = tempfile.TemporaryDirectory()
_REPLAY_SHOWN = "html[data-screen=replay]"


def figures(lab: Lab) -> Iterator[Figure]:
    record = seeded(EXPERT, "a")[1]
    yield at_most(
        "An Expert board link",
        len(links.board_fragment(record.board, 0, record.ms)) + 1,
        150,
        "characters",
    )
    what = f"An Expert replay link, {len(record.moves)} moves"
    yield at_most(what, len(links.replay_fragment(record)) + 1, 2000, "characters")
    yield from _replays(lab, record)
    yield from _long_history(lab)
    yield _start_up(lab)


def pick(player: Player, name: str, content: bytes) -> Callable[[], None]:
    """An action that picks this file. It is on disk: a buffer would be decoded by the page."""
    path = Path(_FILES.name, name)
    path.write_bytes(content)
    return partial(player.find("#open-file").set_input_files, path)


def _opening(player: Player, name: str, content: bytes, until: str = _REPLAY_SHOWN) -> float:
    if player.screen == "replay":
        player.press("back")
    return until_shown(player, "change", until, pick(player, name, content))


def _replays(lab: Lab, record: Record) -> Iterator[Figure]:
    player = lab.settled()
    own = evf.write(Replay(record))
    samples = os.environ.get("MINESWEEPER_SAMPLES")
    real = sorted(Path(samples).glob("expert-*.[aer]??")) if samples else []
    files = [(path.name, path.read_bytes()) for path in real if path.suffix != ".abf"] or [
        ("own.evf", own)
    ]
    kind = f"median of {len(files)} real files" if real else "our own file"
    yield at_most(
        f"An Expert replay opens, {kind}",
        median(_opening(player, *file) for file in files),
        500,
        "ms",
    )
    reviewed = _REPLAY_SHOWN + " #review-summary[data-accuracy]"
    slowest = max(_opening(player, *file, until=reviewed) for file in files)
    yield at_most("The same, opened and reviewed, slowest", slowest, 3000, "ms")
    seeks = player.find("#scrubber").evaluate(
        """scrubber => [1, 0, .9, .1, .5, .45, 1, .3, .8, 0].map(share => {
            scrubber.value = share * scrubber.max;
            const began = performance.now();
            scrubber.dispatchEvent(new Event("input"));
            return performance.now() - began;
        })"""
    )
    yield at_most("A seek, slowest of 10", max(seeks), 50, "ms")
    large = evf.write(Replay(seeded(TEN_EXPERTS, "a")[1]))
    usual, grown = (
        median(_opening(player, "own.evf", file) for _ in range(3)) for file in (own, large)
    )
    yield ratio("Ten times Expert's cells: loading a replay", grown, usual, 12)


def _ending_ms(player: Player) -> float:
    player.open("?layout=*..").wait_for_worker()
    ends = []
    for _ in range(40):
        ends.append(handling(player, "mouseup", partial(player.click, 0)))
        player.find("[data-part=figures]:not([hidden])").wait_for(state="attached")
        player.press("new-game")
    return median(ends)


def backup_of(games: int) -> bytes:
    backup = json.loads((ROOT / "tests/data/version-1/backup.json").read_bytes())
    game = next(row for row in backup["games"] if row[1] == "classic/beginner" and row[4] == "won")
    backup["games"] = [[f"g{n}", game[1], game[2] - n, *game[3:]] for n in range(games)]
    return json.dumps(backup).encode()


def _with_history(player: Player, games: int) -> Player:
    pick(player, "backup.json", backup_of(games))()
    player.find("#notice:has-text('merged')").wait_for()
    return player


def _long_history(lab: Lab) -> Iterator[Figure]:
    player = lab.settled()
    before, after = (_ending_ms(_with_history(player, games)) for games in (1, GAMES))
    player.open().wait_for_worker()
    player.press("records")
    ms = until_shown(player, "click", "#games tr", partial(player.press, "statistics"))
    yield at_most(f"Statistics open with {GAMES:,} games", ms, 300, "ms")
    yield _no_slower(f"The end of a game with {GAMES:,} games, to one", after, before, 1.25)


def _start_up(lab: Lab) -> Figure:
    lab.close_pages()
    players = [_with_history(lab.visitor().open(), games) for games in (50_000, 5_000)]
    for player in players:
        player.page.goto("about:blank")  # so that its idle work takes no core from the new tabs
    long, short = map(median, zip(*[[in_new_tab(each) for each in players] for _ in range(25)]))
    return _no_slower("Start-up with 50,000 games, to 5,000", long, short, 1.1)


def _no_slower(what: str, grown: float, base: float, noise: float) -> Figure:
    _, measured, _, met = ratio(what, grown, base, noise)
    return what, measured, f"no slower ({noise}× allows for noise)", met
