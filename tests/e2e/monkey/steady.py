"""A page whose chance, time and background work follow from a seed; see steady.js."""

import json
from pathlib import Path

# Each reading takes a while, so a job is cut into the same slices on any machine.
_WORKER_CLOCK = "() => { let now = 0; performance.now = () => (now += 2) }"
_LOADING_MS = 2000  # more than the page waits before it starts its worker


def script(path, *values):
    """A call of the function that a file holds."""
    function = path.read_text("utf-8").rstrip(";\n")
    return f"({function})(...{json.dumps(values)})"


class Steady:
    def __init__(self, player, seed):
        """Make this before the player opens a page."""
        self._player = player
        player.page.add_init_script(script(Path(__file__).with_suffix(".js"), seed))
        self.devtools = player.page.context.new_cdp_session(player.page)

    def take_over(self):
        """If the page has just opened, let it load all that it will, and return True."""
        if self._player.ready().frame.evaluate("steady.hasWorker()"):
            return False
        self.wait(_LOADING_MS)
        self._player.wait_for_worker()
        self._player.page.workers[-1].evaluate(_WORKER_CLOCK)
        self.wait(_LOADING_MS, "steady.workerStarted();")
        return True

    def wait(self, ms, first="", result="null"):
        """Run a script, let the page's time pass, and give a result once nothing is left to do."""
        expression = f"{first} steady.pass({ms}).then(() => {result})"
        call = {"expression": expression, "awaitPromise": True, "userGesture": True}
        answer = self.devtools.send("Runtime.evaluate", call)
        assert "exceptionDetails" not in answer, answer["result"]
        return answer["result"]["value"]
