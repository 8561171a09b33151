"""A seeded monkey. For a long run: python build.py test -k monkey --monkey 100000 -rP

That is cut into tours, each with its own seed and a new visitor, so that they can run side by side
and one that fails can be repeated alone, with `-k "seed7]"` and the same number of actions.
"""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.sites import run_folder

from .monkey.actions import Monkey
from .monkey.errands import ERRANDS
from .monkey.places import PLACES
from .monkey.samples import WINDOWS

pytestmark = pytest.mark.long

TOUR = 1500  # actions at most
EVERYWHERE = 20_000  # a run of so many must reach every place


def seeds(config):
    return range(1, 1 + max(2, -(-config.getoption("--monkey") // TOUR)))


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", seeds(metafunc.config), ids="seed{}".format)


@pytest.fixture
def new_monkey(visit):
    warnings = []

    def let_loose(seed):
        player = visit(size=WINDOWS[seed % 2], has_touch=True, timezone_id="UTC")
        if seed % 3:  # an iPhone: in Safari, or from its home screen
            player.page.add_init_script(f"navigator.standalone = {json.dumps(seed % 3 == 2)}")
        player.page.on("console", lambda message: warnings.append(message.text))
        return Monkey(player, seed)

    yield let_loose
    assert not [text for text in warnings if "Error" in text]  # such as a failure in the worker


def test_monkey(new_monkey, request, tmp_path_factory, seed):
    actions, tours = request.config.getoption("--monkey"), len(seeds(request.config))
    monkey = new_monkey(seed)
    try:
        for _ in range(-(-actions // tours)):
            monkey.step()
    except BaseException:
        print(f"Action {len(monkey.trail)} failed:", *monkey.trail[-20:], monkey.seen, sep="\n")
        raise
    assert monkey.seen["endings"] > 0

    # The last tour to end, in whichever process, speaks for them all.
    folder, draft = run_folder(tmp_path_factory), tmp_path_factory.mktemp("tour") / "visits"
    draft.write_text(json.dumps(monkey.visits + Counter(actions=len(monkey.trail))))
    draft.rename(folder / f"{seed}.visits")
    done = [Counter(json.loads(path.read_text())) for path in folder.glob("*.visits")]
    if len(done) == tours:
        visits = sum(done, Counter())
        print(", ".join(f"{place} {visits[place]}" for place in ["actions", *PLACES]))
        assert actions < EVERYWHERE or [place for place in PLACES if not visits[place]] == []


def test_every_screen_part_and_dialog_of_the_markup_is_a_place():
    web = Path(__file__).parents[2] / "web"
    markup = "".join(path.read_text("utf-8") for path in (web / "markup").glob("*.html"))
    named = re.findall(r'(?:data-panel|data-part|<dialog id|<details[^>]* id)="([\w-]+)"', markup)
    assert {"menu", "hint", "paste", "luck"} <= set(named)
    assert {*named, *ERRANDS} - set(PLACES) == set()


def test_a_seed_repeats_exactly_even_on_a_slower_machine(new_monkey):
    first, second = new_monkey(3), new_monkey(3)
    second.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 2})
    for _ in range(50):
        for monkey in (first, second):
            monkey.step()
        assert first.seen == second.seen, first.trail
    assert first.trail == second.trail
    assert first.seen["endings"] > 0
