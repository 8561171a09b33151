"""The solver's entry point in a Web Worker."""

import js

from .app.runner import Runner
from .engine.slices import finish
from .solver import jobs

# The fraction keeps MicroPython from cutting a whole number to 32 bits.
advance = Runner(js.Function("return performance.now() + 0.001")).advance


def warm_up() -> None:
    """Import the solver and have the browser compile what it runs, before anyone is waiting."""
    expert = {"rows": 16, "cols": 30, "mines": 99, "start": 0, "seed": ""}
    finish(jobs.start("no-guess", expert))
    position = {"view": ["????????", "?12?22??", "????????"], "mines": 6, "cells": [1]}
    for name in ("hint", "verdict"):
        finish(jobs.start(name, position))
