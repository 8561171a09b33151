"""Writes a site into a folder without harming what else is there. CPython only."""

import hashlib
import json
import uuid
from pathlib import Path

MANIFEST = ".minesweeper-files.json"


class ExportError(Exception):
    pass


def read_site(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in files
        if "__pycache__" not in path.parts
    }


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """Only files that an earlier export wrote, unchanged since, are replaced or removed."""
    if folder.exists() and not folder.is_dir():
        raise ExportError(f"Nothing was written: {folder} is not a folder.")
    own = _own_files(folder)
    foreign = [name for name in files if name not in own and _in_the_way(folder, name, files[name])]
    if foreign:
        raise ExportError(
            f"Nothing was written: {folder} has files that are not the game's, "
            f"or that have been edited: {', '.join(sorted(foreign)[:5])}"
        )
    # The folder may be live: code goes in before the pages that name it, and sw.js last.
    for name in sorted(files, key=lambda name: ("/" not in name, name == "sw.js")):
        _replace(folder / name, files[name])
    for name in own - files.keys():
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            if not any((folder / parent).iterdir()):
                (folder / parent).rmdir()
    digests = {name: _digest(content) for name, content in sorted(files.items())}
    _replace(folder / MANIFEST, json.dumps(digests, indent=1).encode())


def _replace(path: Path, content: bytes) -> None:
    """Whole or not at all, and never through a link into another file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".minesweeper-{uuid.uuid4().hex}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _own_files(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    if manifest.is_symlink() or manifest.is_dir():
        raise ExportError(f"Nothing was written: {manifest} is not the game's.")
    if not manifest.exists():
        return set()
    try:
        listed = json.loads(manifest.read_bytes()).items()
    except (ValueError, AttributeError):
        raise ExportError(f"Nothing was written: {manifest} is damaged. Remove it and try again.")
    return {
        name
        for name, digest in listed
        if _is_plain_file(folder, name) and _digest((folder / name).read_bytes()) == digest
    }


def _is_plain_file(folder: Path, name: str) -> bool:
    """Inside the folder, with no link or `..` on the way."""
    path = folder.resolve() / name
    return path.is_file() and path.resolve() == path and folder.resolve() in path.parents


def _in_the_way(folder: Path, name: str, content: bytes) -> bool:
    path = folder / name
    if path.exists() or path.is_symlink():
        return not _is_plain_file(folder, name) or path.read_bytes() != content
    parents = [folder / parent for parent in Path(name).parents[:-1]]
    return any(parent.is_file() or parent.is_symlink() for parent in parents)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
