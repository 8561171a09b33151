"""A seeded monkey. For a long run: python build.py test -k monkey --monkey 100000"""

import pytest

from .monkey import Monkey

pytestmark = pytest.mark.long


@pytest.fixture
def new_monkey(visit):
    warnings = []

    def let_loose(seed):
        player = visit(size=(760, 520), has_touch=True, timezone_id="UTC")
        player.page.on("console", lambda message: warnings.append(message.text))
        return Monkey(player, seed)

    yield let_loose
    assert not [text for text in warnings if "Error" in text]  # such as a failure in the worker


@pytest.mark.parametrize("seed", [1, 2])
def test_monkey(new_monkey, request, seed):
    monkey = new_monkey(seed)
    try:
        for _ in range(request.config.getoption("--monkey") // 2):
            monkey.step()
    finally:
        print(len(monkey.trail), "actions,", monkey.seen["endings"], "endings:", monkey.trail[-12:])
    assert monkey.seen["endings"] > 0


def test_a_seed_repeats_exactly_even_on_a_slower_machine(new_monkey):
    first, second = new_monkey(3), new_monkey(3)
    second.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 2})
    for count in range(1, 500):
        for monkey in (first, second):
            monkey.step()
        assert first.seen == second.seen, first.trail
        if count >= 40 and first.seen["endings"]:
            break
    assert first.trail == second.trail
    assert first.seen["endings"] > 0
