"""Redraws the pictures that are kept as bitmaps: python build.py pictures"""

from playwright.sync_api import Browser, sync_playwright

from minesweeper.engine.board import board_from_layout
from minesweeper.engine.game import Game
from minesweeper.engine.grid import Grid
from minesweeper.engine.moves import OPEN
from minesweeper.engine.record import Record
from minesweeper.engine.rng import Rng
from minesweeper.engine.slices import finish
from minesweeper.formats.links import replay_fragment
from minesweeper.solver import jobs, no_guess_layout, probabilities, puzzle

from .chromium import launch
from .hosting import Host
from .paths import ROOT, WEB
from .player import Player
from .site.assemble import assemble
from .site.templates import render

# Android and iOS cut an icon to their own shape, so theirs fill the square.
_ICONS = (
    ("192", 192, "icon.svg"),
    ("512", 512, "icon.svg"),
    ("maskable", 512, "icon-full.svg"),
    ("apple", 180, "icon-full.svg"),
)


def draw_icons(browser: Browser) -> None:
    for name, size, art in _ICONS:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(
            "<style>body{margin:0}body>svg{display:block}</style>" + render("art/" + art, {})
        )
        page.screenshot(path=WEB / "art" / f"icon-{name}.png", omit_background=True)


def draw_preview(browser: Browser, url: str) -> None:
    player = Player(browser.new_page(viewport={"width": 1200, "height": 630}), url).open()
    player.page.add_style_tag(content="#corner{display:none}")
    player.page.screenshot(path=WEB / "art" / "preview.jpg", quality=85)


def draw_screenshots(browser: Browser, url: str, language: str) -> None:
    page = browser.new_page(viewport={"width": 1100, "height": 640}, reduced_motion="reduce")
    player = Player(page, f"{url}?lang={language}")
    suffix = ".jpg" if language == "en" else f".{language}.jpg"

    def save(name: str) -> None:
        page.mouse.move(0, 0)
        page.wait_for_timeout(500)
        page.screenshot(path=ROOT / "docs" / (name + suffix), quality=85)

    player.open().find("#offline").wait_for()
    save("start")
    player.open().press("learn")
    player.find("[data-stage]").first.wait_for()
    save("journey")
    view, mines, steps = _position_with_two_regions()
    player.open(f"&position={'/'.join(view)}&mines={mines}").press("hint")
    for _ in range(steps - 1):
        page.wait_for_timeout(700)  # or it is the second half of a double click
        player.press("next-hint")
    save("proof")
    player.open("#" + replay_fragment(_game_with_a_mistake()))
    player.find("#moment[data-kind]").wait_for()
    save("review")


def _position_with_two_regions() -> tuple[list[str], int, int]:
    """A puzzle with a short hint, and which of its steps compares two regions."""
    found = []
    for seed in range(40):
        view, mines = puzzle("deep", f"readme{seed}")
        steps = finish(jobs.start("hint", {"view": view, "mines": mines}))["steps"]
        for number, step in enumerate(steps, 1):
            if len(step.get("drawing", {}).get("regions", ())) == 2 and step["safe"]:
                found.append((len(steps), len(step["reason"]), view, mines, number))
    return min(found)[2:]


def _game_with_a_mistake() -> Record:
    """Forty proved moves on Intermediate, and then a mine that could have been seen."""
    grid, rng = Grid(16, 16), Rng("readme")
    board = board_from_layout(no_guess_layout(16, 16, 40, 119, "readme"))
    game, cell, ms = Game(grid, 40, board), 119, 0
    while True:
        game.apply((ms, OPEN, cell))
        if game.over:
            return Record(board, game.moves)
        ms += 400 + rng.below(1200)
        chances, wanted = probabilities(game.view(), 40), len(game.moves) > 40
        proved = [each for each, chance in chances.items() if chance == wanted]
        cell = min(proved, key=lambda each: abs(each % 16 - cell % 16) + abs(each - cell) // 16)


if __name__ == "__main__":
    host = Host(assemble("micropython"))
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        draw_icons(chromium)
        draw_preview(chromium, host.url)
        for readme in ("en", "zh"):
            draw_screenshots(chromium, host.url, readme)
