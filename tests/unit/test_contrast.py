import re

import pytest

from tools.paths import WEB

BLOCKS = dict(
    re.findall(
        r'(?ms)^(?::root|\[data-theme="(\w+)"\]) \{(.*?)^\}',
        (WEB / "styles/themes.css").read_text(),
    )
)


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", ["", "classic", "dark"])
def test_every_number_stands_out_and_no_forced_dark_mode_may_recolour_it(theme):
    values = dict(re.findall(r"([\w-]+): ([^;]+);", BLOCKS[""] + BLOCKS[theme]))
    assert values["color-scheme"].startswith("only ")
    for number in range(1, 9):
        dark, light = sorted(luminance(values[name]) for name in ("--open", f"--n{number}"))
        assert (light + 0.05) / (dark + 0.05) >= 3, number
