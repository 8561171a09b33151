"""A wheel built from the checkout, installed elsewhere, and run with no Node on the PATH."""

import subprocess

import pytest

from minesweeper.export import MANIFEST

from .support import build_wheel, contents, fetch, install, serving


@pytest.mark.long
def test_the_installed_command_serves_and_exports_the_whole_site(site, tmp_path):
    wheel = build_wheel(tmp_path)
    assert wheel.name.endswith("-py3-none-any.whl")
    command, options = install(wheel, tmp_path, "--no-index")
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
