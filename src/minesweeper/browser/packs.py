"""Loads the parts of the program that the start screen does not need."""

import gzip
import json
import os
import tarfile

from _pyscript import interpreter

from ..engine.errors import InputError
from .dom import host
from .tasks import Settled, in_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

config = json.loads(host.config)
files = interpreter.FS


def scratch_path(name: str) -> str:
    """A file that both Python and the host shim can reach: the quick way to pass bytes."""
    return os.getcwd().rstrip("/") + "/" + name


def take_file(path: str) -> bytes:
    with open(path, "rb") as file:
        data = file.read()
    os.remove(path)
    return data


async def unpack(name: str) -> None:
    path = scratch_path(name + ".tar.gz")
    if not await Settled(host.fetchToFile(config["assets"] + name + ".tar.gz", files, path)):
        raise InputError("error.download")
    await in_slices(_extract(path))
    os.remove(path)


def _extract(path: str) -> "Generator[None, None, None]":
    with open(path, "rb") as file:
        archive: Any = tarfile.TarFile(fileobj=gzip.GzipFile(fileobj=file))
        for member in archive:
            name = member.name.rstrip("/")
            if os.path.exists(name):
                continue
            if member.type == tarfile.DIRTYPE:
                os.mkdir(name)
            else:
                with open(name, "wb") as target:
                    target.write(archive.extractfile(member).read())
            yield
