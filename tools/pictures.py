"""Redraws the pictures that are kept as bitmaps: python build.py pictures"""

from playwright.sync_api import Browser, sync_playwright

from .chromium import launch
from .hosting import Host
from .paths import ROOT, WEB
from .player import Player
from .site.assemble import assemble
from .site.templates import render


def draw_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(
            "<style>body{margin:0}body>svg{display:block}</style>" + render("art/icon.svg", {})
        )
        page.screenshot(path=WEB / "art" / f"icon-{size}.png", omit_background=True)


def draw_preview(browser: Browser, url: str) -> None:
    player = Player(browser.new_page(viewport={"width": 1200, "height": 630}), url).open()
    player.page.add_style_tag(content="#corner{display:none}")
    player.page.screenshot(path=WEB / "art" / "preview.jpg", quality=85)


def draw_screenshot(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 1100, "height": 620}, reduced_motion="reduce")
    player = Player(page, url).open("?level=intermediate&seed=readme&noguess=pair")
    player.click(119)
    player.wait_for_status("playing")
    for _ in range(16):
        mines = player.read_hint()
        player.click(
            *[cell for cell in mines if player.states()[cell] == "covered"], button="right"
        )
        player.click(*player.marked("[data-hint=safe]"))
    player.press("hint", "next-hint")
    page.mouse.move(0, 0)
    page.wait_for_timeout(300)
    page.screenshot(path=ROOT / "docs" / "screenshot.jpg", quality=90)


if __name__ == "__main__":
    host = Host(assemble("micropython"))
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        draw_icons(chromium)
        draw_preview(chromium, host.url)
        draw_screenshot(chromium, host.url)
