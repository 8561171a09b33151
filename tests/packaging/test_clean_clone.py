"""The builds that begin with only the repository's own files."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from minesweeper.export import read_site
from tools.site.assemble import assemble

from .support import CLEAN, build_wheel, copy_of_checkout, fetch, serving

pytestmark = pytest.mark.installs

ADDRESS = "https://example.org/minesweeper"


@pytest.fixture
def clone(tmp_path):
    return copy_of_checkout(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="the workflow's steps are for a POSIX shell")
def test_the_pages_workflow_builds_the_site_that_it_uploads(clone):
    workflow = (clone / ".github/workflows/pages.yml").read_text("utf-8")
    job = workflow[workflow.index("\n  build:") : workflow.index("\n  deploy:")]
    for step in re.findall(r"- run: (.+)", job):
        step = re.sub("^python ", f'"{sys.executable}" ', step)
        subprocess.run(step, shell=True, cwd=clone, env=CLEAN | {"ADDRESS": ADDRESS}, check=True)
    (uploaded,) = re.findall(r"path: (.+)", job)
    assert read_site(clone / uploaded) == assemble("micropython", ADDRESS)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("way", ["build.py", "pip"])
def test_python_alone_builds_the_same_site(site, clone, tmp_path, way):
    programs = tmp_path / "programs"
    programs.mkdir()
    found = {path.name: path for folder in os.get_exec_path() for path in Path(folder).glob("*")}
    for name in found.keys() - {"node", "nodejs", "npm", "npx"}:
        (programs / name).symlink_to(found[name])
    if way == "pip":
        with zipfile.ZipFile(build_wheel(tmp_path, clone, PATH=str(programs))) as wheel:
            assert {name: wheel.read("minesweeper/site/" + name) for name in site} == site
    else:
        command = [sys.executable, "build.py", "serve", "--no-open", "--port", "0"]
        with serving(command, cwd=clone, env=CLEAN | {"PATH": str(programs)}) as address:
            assert {name: fetch(address + name).read() for name in site} == site


def test_a_wheel_is_built_where_mpy_cross_cannot_be_had(clone, tmp_path, monkeypatch):
    (tmp_path / "constraints.txt").write_text("mpy-cross==0")
    built = build_wheel(tmp_path, clone, PIP_CONSTRAINT=str(tmp_path / "constraints.txt"))
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    with zipfile.ZipFile(built) as wheel:
        for name, content in assemble("micropython").items():
            assert wheel.read("minesweeper/site/" + name) == content
