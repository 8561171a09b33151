import json
import re

import pytest

from tools.paths import NODE_MODULES, ROOT
from tools.site.licences import licences

RUNTIME_NOTICES = {
    "micropython": ["Damien P. George"],
    "pyodide": ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"],
}


def sections(runtime):
    parts = re.split(r"={78}\n(.+)\n={78}\n", licences(runtime).decode())
    return dict(zip(parts[1::2], map(str.strip, parts[2::2])))


@pytest.mark.parametrize("runtime", RUNTIME_NOTICES)
def test_the_site_carries_its_own_licence_and_its_runtime_s(runtime):
    found = sections(runtime)
    assert found["Minesweeper"] == (ROOT / "LICENSE").read_text("utf-8").strip()
    assert found.keys() & RUNTIME_NOTICES.keys() == {runtime}
    for notice in RUNTIME_NOTICES[runtime]:
        assert notice in found[runtime]


def test_pyscript_and_all_that_it_bundles_have_their_terms_in_full():
    found = sections("micropython")
    about = json.loads((NODE_MODULES / "@pyscript/core/package.json").read_text("utf-8"))
    assert found.keys() >= about["dependencies"].keys()
    assert "Apache License" in found["@pyscript/core"]
    assert [name for name, text in found.items() if "as is" not in text.lower()] == []
