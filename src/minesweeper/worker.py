"""The solver's entry point in a Web Worker."""

import js

from .app.runner import Runner

# The fraction keeps MicroPython from cutting a whole number to 32 bits.
advance = Runner(js.Function("return performance.now() + 0.001")).advance
