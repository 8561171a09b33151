"""A page whose chance, time and background work follow from a seed; see steady.js."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8").rstrip(";\n")
# Each reading takes a while, so a job is cut into the same slices on any machine.
_WORKER_CLOCK = "() => { let now = 0; performance.now = () => (now += 2) }"
_LOADING_MS = 2000  # more than the page waits before it starts its worker


class Steady:
    def __init__(self, player, seed):
        """Make this before the player opens a page."""
        self._player = player
        player.page.add_init_script(f"({_SCRIPT})({seed})")

    def take_over(self):
        """Let a page that has just opened load all that it will."""
        self._player.ready()
        self.wait(_LOADING_MS)
        self._player.wait_for_worker()
        self._player.page.workers[-1].evaluate(_WORKER_CLOCK)
        self._player.frame.evaluate("steady.workerStarted()")
        self.wait(_LOADING_MS)

    def wait(self, ms):
        """Let this much of the page's time pass, and return when it has nothing left to do."""
        self._player.frame.evaluate(
            # Nothing else limits how long an evaluation may take.
            """ms => new Promise((resolve, reject) => {
                AbortSignal.timeout(90_000).onabort = () => reject(new Error("the page stays busy"));
                steady.pass(ms).then(resolve, reject);
            })""",
            ms,
        )
