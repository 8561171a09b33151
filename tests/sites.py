"""Builds each site once in a run, for all of its worker processes."""

import os
import pickle
import time


def built_once(path, build):
    """What `build` returns, kept at `path`. One process builds, and any other waits for it."""
    lock = path.with_suffix(".lock")
    while not path.exists():
        try:
            lock.mkdir()
        except FileExistsError:
            time.sleep(0.05)
            continue
        try:
            if not path.exists():
                draft = path.with_suffix(".draft")
                draft.write_bytes(pickle.dumps(build()))
                draft.rename(path)
        finally:
            lock.rmdir()  # after a failure, the next to ask gets the error for itself
    return pickle.loads(path.read_bytes())


def run_folder(tmp_path_factory):
    """Each xdist worker has a temporary folder of its own, inside that of the run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
