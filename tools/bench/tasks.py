"""Tasks on the page's thread, by that thread's CPU time, which other work hardly changes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from ..player import Player


@contextmanager
def page_tasks(player: Player) -> Iterator[list[float]]:
    """The list is given each task's milliseconds when the block ends."""
    browser, times = player.page.context.browser, list[float]()
    assert browser is not None
    browser.start_tracing(page=player.page, categories=["toplevel"])
    yield times
    events = json.loads(browser.stop_tracing())["traceEvents"]
    pages = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    times += [
        event.get("tdur", 0) / 1000
        for event in events
        if (event["pid"], event["tid"]) in pages and event["name"].endswith("::RunTask")
    ]
