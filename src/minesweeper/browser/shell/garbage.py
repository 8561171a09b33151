"""MicroPython collects garbage by the bytes allocated, and that takes as long as three clicks."""

import gc

_AT_THE_LATEST = 192 * 1024
_BETWEEN_CLICKS = 64 * 1024


def collect_early() -> None:
    """Have a collection that is nearly due follow this task, and not the next click."""
    if hasattr(gc, "threshold"):  # Pyodide counts references instead
        gc.threshold(_BETWEEN_CLICKS)
        bytearray(1)  # the threshold is tested as something is allocated
        gc.threshold(_AT_THE_LATEST)
