"""The builds that begin with only the repository's own files."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from minesweeper.export import read_site
from tools.paths import ROOT
from tools.site.assemble import assemble

ADDRESS = "https://example.org/minesweeper"
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


@pytest.fixture
def clone(tmp_path, request):
    """What a commit of the working tree would hold."""
    if not request.config.getoption("--installs"):
        pytest.skip("needs --installs, as it installs every package again")
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "clone" / name)
    return tmp_path / "clone"


@pytest.mark.skipif(sys.platform == "win32", reason="the workflow's steps are for a POSIX shell")
def test_the_pages_workflow_builds_the_site_that_it_uploads(clone):
    workflow = (clone / ".github/workflows/pages.yml").read_text("utf-8")
    job = workflow[workflow.index("\n  build:") : workflow.index("\n  deploy:")]
    for step in re.findall(r"- run: (.+)", job):
        step = re.sub("^python ", f'"{sys.executable}" ', step)
        subprocess.run(step, shell=True, cwd=clone, env=CLEAN | {"ADDRESS": ADDRESS}, check=True)
    (uploaded,) = re.findall(r"path: (.+)", job)
    assert read_site(clone / uploaded) == assemble("micropython", ADDRESS)


def test_a_wheel_is_built_where_mpy_cross_cannot_be_had(clone, tmp_path, monkeypatch):
    (tmp_path / "constraints.txt").write_text("mpy-cross==0")
    without = CLEAN | {"PIP_CONSTRAINT": str(tmp_path / "constraints.txt")}
    command = [sys.executable, "-m", "pip", "--quiet", "wheel", "--wheel-dir", tmp_path, clone]
    subprocess.run(command, env=without, check=True)
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        for name, content in assemble("micropython").items():
            assert wheel.read("minesweeper/site/" + name) == content
