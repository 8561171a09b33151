"""Starts the browser that tests, benchmarks and pictures use."""

from playwright.sync_api import Browser, Playwright

from .prerequisites import find_chromium


def launch(playwright: Playwright) -> Browser:
    # Playwright's own list of disabled features turns storage partitioning off; this replaces it.
    flags = ["--disable-features=Translate,OptimizationHints,MediaRouter,PaintHolding"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)
