"""The solver's entry point in a Web Worker."""

import js

from .app.runner import Runner

advance = Runner(lambda: js.performance.now()).advance
