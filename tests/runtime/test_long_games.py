"""The longest replay on the site's own MicroPython."""

import json
import subprocess

from minesweeper.formats.limit import MAX_MOVES
from tests.unit.formats import builders
from tools.paths import ROOT

SCRIPT = """
import gc, json, os
from minesweeper.formats import files

def content():
    with open("/data/a.evf", "rb") as file:
        return file.read(os.stat("/data/a.evf")[6])

def steps():
    try:
        data = content()
    except MemoryError:  # as on the page: the heap grows by a step at each refusal
        data = content()
    replay = yield from files.read("a.evf", data, None)
    gc.collect()
    yield
    moves = replay.record.moves
    print(json.dumps([len(moves), moves[-2:], gc.mem_alloc()]))
"""


def test_the_longest_replay_is_read_into_little_memory(tmp_path):
    events = [event for ms in range(MAX_MOVES) for event in builders.at(ms, "lc lr", 4, 0)]
    (tmp_path / "a.evf").write_bytes(builders.old_evf(3, events))
    (tmp_path / "read.py").write_text(SCRIPT)
    command = ["node", ROOT / "tools/micropython.mjs", tmp_path / "read.py", tmp_path / "a.evf"]
    count, last, heap = json.loads(subprocess.check_output(command))
    assert (count, last) == (100_000, [[99_998, 0, 4], [99_999, 0, 4]])
    assert heap < 4_000_000  # with the file; as tuples, the moves alone take 3,600,000
