"""The installed command serves the whole game. Skipped without --installs."""

import subprocess

import pytest

from tests.packaging.support import build_wheel, copy_of_checkout, install, serving

from .tour import tour

pytestmark = pytest.mark.installs


def git_url(folder):
    clone = copy_of_checkout(folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], ["commit", "--message", "All"]):
        subprocess.run([*git, *arguments], cwd=clone, check=True)
    return "git+" + clone.as_uri()


@pytest.mark.parametrize("source", [build_wheel, git_url])
def test_every_part_plays(visit, tmp_path, source):
    command, options = install(source(tmp_path), tmp_path)
    with serving([command, "--no-open", "--port", "0"], **options) as address:
        tour(visit(address, service_workers="allow"))
