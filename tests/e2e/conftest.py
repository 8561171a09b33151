"""Real browsers on the built site. Any console error, or request to another host, fails a test."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.chromium import launch
from tools.hosting import Host
from tools.player import Player
from tools.prerequisites import find_headless_shell

expect.set_options(timeout=15_000)

# What PyScript logs when it cannot open IndexedDB.
STORAGE_BLOCKED = r"IDBFactory|Indexed Database|indexedDB"


@pytest.fixture(scope="session")
def host(site):
    server = Host(site)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, find_headless_shell())


@pytest.fixture
def visit(browser, host):
    """A new visitor, who has not opened the page yet. `expected` is a pattern of allowed errors."""
    contexts, problems = [], []

    def new_visitor(url=None, size=(1280, 720), touch=False, expected=None, **options):
        options = {
            "service_workers": "block",
            "reduced_motion": "reduce",
            "locale": "en-US",
        } | options
        options.setdefault("has_touch", touch)
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, is_mobile=touch, **options)
        context.set_default_timeout(20_000)
        contexts.append(context)

        def note(text):
            if not (expected and re.search(expected, text)):
                problems.append(text)

        def check_host(request):
            address = urlsplit(request.url)
            if address.scheme.startswith("http") and address.hostname not in (
                "127.0.0.1",
                "localhost",
            ):
                problems.append("asked for " + request.url)

        context.on("console", lambda message: message.type == "error" and note(message.text))
        context.on("weberror", lambda error: note(str(error.error)))
        context.on("request", check_host)
        return Player(context.new_page(), url or host.url)

    yield new_visitor
    found = list(problems)
    for context in contexts:
        context.close()
    assert not found


@pytest.fixture
def player(visit):
    return visit()
