"""Reads what the page shows of a player's data, as plain values that fit JSON.

The `expected.json` of tests/data/version-1-whole holds what these gave on that release.
"""

import csv
import io

from playwright.sync_api import expect

from .helpers import download, metrics

_MARKS = {"covered": ".", "flag": "F", "question": "?"}
_MINES = ("exploded", "mine", "flag-right")
_TEXTS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
_OPTIONS = """all => Object.fromEntries(all.map(control =>
    [control.dataset.option, control.type == "checkbox" ? control.checked : control.value]))"""
_COUNTS = "all => Object.fromEntries(all.map(count => [count.dataset.count, count.textContent]))"


def _drawn(player, draw):
    cols = int(player.find("#field").get_attribute("data-cols"))
    cells = "".join(map(draw, player.states()))
    return [cells[start : start + cols] for start in range(0, len(cells), cols)]


def cells(player):
    """Rows of digits, `.` for covered, `F` and `?` for marks, and `*` for the rest after a loss."""
    return _drawn(player, lambda state: state if state.isdigit() else _MARKS.get(state, "*"))


def mines(player):
    """The layout that a lost game reveals."""
    return _drawn(player, lambda state: "*" if state in _MINES else ".")


def game(player):
    return {
        "cells": cells(player),
        "mines_left": int(player.find("#mines-left").text_content()),
        "seconds": int(player.find("#timer").text_content()),
        "ranked": not player.find("#unranked").is_visible(),
        "flag_mode": player.find("[data-action=mode]").get_attribute("aria-pressed") == "true",
        "label": player.find("#board-label").text_content(),
    }


def replay(player):
    """The figures of the replay that is opening, and its last position."""
    expect(player.find("html")).to_have_attribute("data-screen", "replay")
    figures = metrics(player)
    player.find("#scrubber").press("End")
    player.wait_for_status("won", "lost")
    return {"figures": figures, "status": player.status, "cells": cells(player)}


def options(player):
    """From the start screen, and back to it."""
    player.press("options")
    found = player.find("[data-option]").evaluate_all(_OPTIONS)
    sizes = [player.find("#custom-" + name).input_value() for name in ("rows", "cols", "mines")]
    player.press("options")
    return found | {"custom": sizes, "lang": player.find("html").get_attribute("lang")}


def leaderboard(player):
    """From the start screen, and back to it."""
    player.press("records")
    found = {name: int(player.find("#" + name).text_content()) for name in ("played", "won")}
    for level in ("beginner", "intermediate", "expert"):
        row = player.find(f"#leaderboard [data-level={level}]")
        found[level] = [row.locator(part).text_content() for part in (".time", ".holder")]
    player.press("records")
    return found


def _as_released(texts):
    return [text.replace("Abandoned", "Left") for text in texts]


def statistics(player, category):
    """A category of the statistics screen, with each of its replays watched."""
    for name, value in zip(("kind", "level"), category.split("/")):
        if player.find("#stats-" + name).input_value() != value:
            player.find("#stats-" + name).select_option(value)
    filled = player.find("#statistics[aria-busy=false]")
    filled.wait_for()
    found = {
        "counts": player.find("#statistics dd[data-count]").evaluate_all(_COUNTS),
        "best": [row[:4] for row in player.find("#best-times tr").evaluate_all(_TEXTS)],
        "games": [_as_released(row[:5]) for row in player.find("#games tr").evaluate_all(_TEXTS)],
        "replays": {},
    }
    for button in player.find("#games [data-replay]:visible").all():
        game_id = button.get_attribute("data-replay")
        button.click()
        found["replays"][game_id] = replay(player)
        player.press("back")
        filled.wait_for()
    return found


def spreadsheet(player):
    """The CSV export, from the statistics screen: of every game."""
    if player.control("clear-filters").count():
        player.press("clear-filters")
    return list(csv.reader(io.StringIO(download(player, "export-csv").decode("utf-8-sig"))))
