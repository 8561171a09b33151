"""Writes MicroPython's read-only file system: nested records, each a kind, a length and a body."""

_MAGIC = b"\xd2\xcd\x31"
_DATA, _FOLDER, _FILE = b"\x02", b"\x04", b"\x05"


def romfs(files: dict[str, bytes]) -> bytes:
    return _MAGIC + _counted(_folder(files))


def _folder(files: dict[str, bytes]) -> bytes:
    records = []
    for name in sorted({path.partition("/")[0] for path in files}):
        if name in files:
            kind, body = _FILE, _DATA + _counted(files[name])
        else:
            inside = [path for path in files if path.startswith(name + "/")]
            kind, body = _FOLDER, _folder({path[len(name) + 1 :]: files[path] for path in inside})
        records.append(kind + _counted(_counted(name.encode()) + body))
    return b"".join(records)


def _counted(body: bytes) -> bytes:
    """The length goes first, seven bits to a byte, with the top bit set on all but the last."""
    digits = [len(body) & 0x7F]
    for shift in range(7, len(body).bit_length(), 7):
        digits.insert(0, 0x80 | len(body) >> shift & 0x7F)
    return bytes(digits) + body
