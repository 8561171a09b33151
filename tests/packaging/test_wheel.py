"""A wheel built from the checkout, installed elsewhere, and run with no Node on the PATH."""

import os
import subprocess
import sys
import venv

import pytest

from minesweeper.export import MANIFEST
from tools.paths import ROOT

from .support import contents, fetch, serving

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The command, and the options that run it away from the checkout."""
    home = tmp_path_factory.mktemp("home")
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run([*PIP, "wheel", "--wheel-dir", home, ROOT], env=clean, check=True)
    (wheel,) = home.glob("*.whl")
    assert wheel.name.endswith("-py3-none-any.whl")
    venv.create(home / "venv")
    scripts = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    options = {"cwd": home, "env": clean | {"PATH": str(scripts)}}
    install = [*PIP, "--python", home / "venv", "install", "--no-index", wheel]
    subprocess.run(install, check=True, **options)
    return scripts / "minesweeper", options


@pytest.mark.long
def test_the_installed_command_serves_and_exports_the_whole_site(installed, site, tmp_path):
    command, options = installed
    with serving([command, "--no-open", "--port", "0"], **options) as address:
        assert {name: fetch(address + name).read() for name in site} == site

    subprocess.run([command, "export", tmp_path / "new" / "site"], check=True, **options)
    exported = contents(tmp_path / "new" / "site")
    del exported[MANIFEST]
    assert exported == site

    (tmp_path / "index.html").write_text("mine")
    refused = subprocess.run([command, "export", tmp_path], capture_output=True, **options)
    (line,) = refused.stderr.decode().splitlines()
    assert refused.returncode == 1
    assert "index.html" in line
    assert (tmp_path / "index.html").read_text() == "mine"
