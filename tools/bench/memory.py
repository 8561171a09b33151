"""WebAssembly memory, and leaks over many games."""

import json
from collections.abc import Iterator

from ..hosting import Host
from ..player import Player
from ..site.runtime import RUNTIMES
from .lab import Figure, Lab, at_most
from .solver import ORACLE

# Goes before the runtime's loader, which is the one script that page and worker both run.
_KEEP_MEMORY = b"""
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...values) => {
    const made = await original(...values);
    globalThis.probeMemory ??= (made.instance ?? made).exports.memory;
    return made;
  };
}
"""
_MEGABYTES = "probeMemory.buffer.byteLength / 2 ** 20"


def measuring_host(lab: Lab) -> Host:
    loader = next(name for name in lab.site if name.endswith(RUNTIMES[lab.runtime].names[0]))
    return Host(lab.site | {loader: _KEEP_MEMORY + lab.site[loader]})


def figures(lab: Lab) -> Iterator[Figure]:
    host = measuring_host(lab)
    player = lab.settled(url=host.url)
    run = lab.job_runner(player)
    for case in map(json.loads, ORACLE.read_text().splitlines()):
        if "hard" in case["id"]:
            for job in ("probabilities", "hint"):
                run(job, {"view": case["view"], "mines": case["mines"], "flags": []})
    yield at_most(
        "WebAssembly memory, page and worker, after the hard positions",
        wasm_megabytes(player),
        64,
        "MB",
    )

    player = lab.settled("?level=expert", url=host.url)
    early, late = _after_games(player, 50), _after_games(player, 150)
    for name, first, last in zip(("WebAssembly memory", "JavaScript heap"), early, late):
        measured = f"{first:.1f} MB after 50, {last:.1f} MB after 200"
        yield f"{name} over 200 Expert games", measured, "flat (within 10%)", last <= first * 1.1


def wasm_megabytes(player: Player) -> float:
    return float(player.page.evaluate(_MEGABYTES) + player.page.workers[0].evaluate(_MEGABYTES))


def _after_games(player: Player, count: int) -> tuple[float, float]:
    spots = [player.centre(cell) for cell in range(93, 480, 3)]
    for _ in range(count):
        player.page.keyboard.press("F2")
        for spot in spots:
            player.page.mouse.click(*spot)
            if player.status == "lost":
                break
        player.find("#verdict:visible").wait_for()
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("HeapProfiler.collectGarbage")
    return wasm_megabytes(player), devtools.send("Runtime.getHeapUsage")["usedSize"] / 2**20
