"""First and later visits, against a bare PyScript page with the same runtime and hints."""

import html
import json
from collections.abc import Iterator
from statistics import median

from ..hosting import Host, compressed
from ..player import Player
from ..site.assemble import NOT_KEPT, file_hash, own_endings
from ..site.runtime import PLUGINS_OFF, RUNTIMES, preloads, pyscript_files
from ..site.templates import languages
from .lab import Figure, Lab, at_most, ratio

SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
_NOTHING_TO_PAINT = b"html{background:none}#start#start{display:none}"


def bare_site(lab: Lab, our_loader: bool = False) -> dict[str, bytes]:
    runtime = RUNTIMES[lab.runtime]
    files = runtime.files() | pyscript_files(with_library=True)
    if runtime.is_micropython and not our_loader:
        files[runtime.names[0]] = runtime.published_loader()
    config = {"interpreter": "./" + runtime.names[0], "plugins": PLUGINS_OFF}
    unused = runtime.unused_type
    page = f"""<!doctype html><link rel="icon" href="data:,">{preloads(list(files))}
<{unused}-config hidden>{json.dumps({"plugins": PLUGINS_OFF})}</{unused}-config>
<script type="module" src="core.js"></script>
<script type="{runtime.script_type}" config="{html.escape(json.dumps(config))}">
import js
js.document.documentElement.setAttribute("data-ready", "")
</script>"""
    return files | {"index.html": page.encode()}


def ready_ms(player: Player) -> float:
    # Waiting for a selector would run Playwright's own scripts on the page while it loads.
    with player.page.expect_console_message(lambda message: message.text == "probe ready"):
        player.page.goto(player.url, wait_until="commit")
    return float(player.page.evaluate("probe.ready"))


def figures(lab: Lab) -> Iterator[Figure]:
    bares = Host(bare_site(lab)), Host(bare_site(lab, our_loader=True))
    yield from _sizes(lab)
    runs = 5 if lab.runtime == "micropython" else 1
    times = [[_first(lab, host) for host in (lab.host, *bares)] for _ in range(runs)]
    ours, bare, tuned = map(median, zip(*times))
    yield ratio("First visit on slow 4G, to the bare page", ours, bare, 1.15)
    yield _aside("The same, to the bare page with our loader", ours, tuned)
    yield from _later_visits(lab, bares)


def _aside(what: str, ours: float, baseline: float) -> Figure:
    return what, ratio(what, ours, baseline, 0)[1], "", None


def _sizes(lab: Lab) -> Iterator[Figure]:
    player = lab.visitor().open()
    asked = player.page.evaluate(
        "performance.getEntriesByType('resource').filter(r => r.startTime < probe.ready).map(r => r.name)"
    )
    sent = dict(lab.host.sent)
    names = {"index.html"} | {url.removeprefix(lab.host.url) for url in asked}
    total = sum(sent.get(name, 0) for name in names)
    yield at_most("First visit, gzipped, until playable", total / 1000, 350, "kB")
    yield at_most("Before the start screen paints", sent["index.html"] / 1000, 25, "kB")
    others = [end for code in languages()[1:] for end in own_endings(code)]
    stored = [
        content for name, content in lab.site.items() if not name.endswith((*NOT_KEPT, *others))
    ]
    sizes = sum(len(compressed(content)) for content in stored), sum(map(len, stored))
    yield (
        "All that is kept for offline use",
        "%.0f kB gzipped, %.0f kB stored" % tuple(size / 1000 for size in sizes),
        "",
        None,
    )


def on_slow_4g(player: Player) -> Player:
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_4G)
    return player


def _first(lab: Lab, host: Host) -> float:
    lab.close_pages()
    return ready_ms(on_slow_4g(lab.visitor(host.url)))


def _later_visits(lab: Lab, bares: tuple[Host, Host]) -> Iterator[Figure]:
    lab.close_pages()
    host = Host(lab.site)
    page = lab.site["index.html"]
    hidden = page.replace(b"</style>", _NOTHING_TO_PAINT + b"</style>", 1)
    worker = lab.site["sw.js"].replace(file_hash(page).encode(), file_hash(hidden).encode())
    blank = Host(lab.site | {"index.html": hidden, "sw.js": worker})
    ours, unpainted = (_returning(lab, each) for each in (host, blank))
    baseline, tuned = (lab.visitor(bare.url).open() for bare in bares)
    runs = 25 if lab.runtime == "micropython" else 3

    def medians(*players: Player) -> Iterator[float]:
        return map(median, zip(*[[in_new_tab(each) for each in players] for _ in range(runs)]))

    mine, without_paint, theirs, with_our_loader = medians(ours, unpainted, baseline, tuned)
    yield ratio("Later visit, online, to the bare page", mine, theirs, 1.25)
    yield _aside("The same with the start screen hidden", without_paint, theirs)
    yield _aside("The same, shown, to the bare page with our loader", mine, with_our_loader)
    host.stop()
    mine, theirs = medians(ours, baseline)
    yield ratio("Later visit, offline, to the bare page", mine, theirs, 1.25)


def _returning(lab: Lab, host: Host) -> Player:
    player = lab.visitor(host.url, offline_ready=True).open()
    player.find("#offline:not([hidden])").wait_for(state="attached")
    return player


def in_new_tab(player: Player) -> float:
    tab = Player(player.page.context.new_page(), player.url)
    tab.page.wait_for_timeout(300)
    ms = ready_ms(tab)
    tab.page.close()
    return ms
