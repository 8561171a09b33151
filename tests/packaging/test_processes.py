import sys

import pytest

from tools.processes import side_by_side


@pytest.mark.parametrize("failing", [[], ["lint"], ["tests"], ["lint", "tests", "types"]])
def test_every_failure_is_named_and_shown_and_stops_no_other_command(capfd, failing):
    commands = {
        name: [sys.executable, "-S", "-c", f"print({name!r}); raise SystemExit({name in failing})"]
        for name in ("lint", "types", "tests")
    }
    assert sorted(side_by_side(commands)) == failing
    assert set(capfd.readouterr().out.split()) == {"tests", *failing}
