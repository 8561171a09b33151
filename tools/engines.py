"""Finds or installs the real Firefox and WebKit that `test --engines` drives with Selenium."""

import os
import shutil
import sys

from .paths import VENV
from .prerequisites import apt_install, install_python_packages, run

_CONDA_PREFIX = VENV / "geckodriver"
# Each program's usual names, by the Debian package that has it.
_PROGRAMS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
    "geckodriver": ("geckodriver",),
}


def find_program(package: str) -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", ""), str(_CONDA_PREFIX / "bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in _PROGRAMS[package])), None)


def install_engines() -> None:
    install_python_packages("engines")
    from_debian = [package for package in _missing() if package != "geckodriver"]
    if from_debian:
        apt_install(*from_debian)
    # Debian has no geckodriver.
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if "geckodriver" in _missing() and conda:
        channel = ("--override-channels", "--channel", "conda-forge")
        run(conda, "create", "--yes", "--quiet", "--prefix", _CONDA_PREFIX, *channel, "geckodriver")
    if _missing():
        sys.exit(f"--engines needs Linux, with these on the PATH: {', '.join(_missing())}")


def _missing() -> list[str]:
    return [package for package in _PROGRAMS if not find_program(package)]
