"""Starts the browser that tests, benchmarks and pictures use."""

from playwright.sync_api import Browser, Playwright

from .prerequisites import find_chromium

# This replaces Playwright's own list, which would turn storage partitioning off. The WebUI
# features draw the browser's toolbar, and would cost more than the page under test.
_FEATURES_OFF = (
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,InitialWebUI,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "PreloadTopChromeWebUI,Translate,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup"
)


def launch(playwright: Playwright, path: str | None = None) -> Browser:
    flags = ["--disable-features=" + _FEATURES_OFF]
    return playwright.chromium.launch(executable_path=path or find_chromium(), args=flags)
