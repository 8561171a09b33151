"""Runs solver jobs in the worker or, while there is none, in slices on the page's thread."""

import json

import js
from pyscript.workers import workers

from ...engine.errors import InputError
from ..dom import Timer, document, now, one, root
from ..packs import config, unpack
from ..tasks import Once, Settled, rest, spawn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...app.ports import Data
    from ..page import Page

# Most jobs then need one slice. Each further one waits for the page's thread to ask.
_WORKER_SLICE_MS = 80
_PAGE_SLICE_MS = 10
_PROGRESS_AFTER_MS = 300

# A slice of each imports the solver, and has the browser compile what it runs.
_POSITION = {"view": ["?????", "11211", "00000"], "mines": 2, "cells": [1]}
_WARM_UP = (
    ("hint", _POSITION),
    ("verdict", _POSITION),
    ("no-guess", {"rows": 16, "cols": 30, "mines": 99, "start": 0, "seed": ""}),
)


class Jobs:
    """One job runs under each title. A new one, a move or a new board cancels the old."""

    def __init__(self, page: "Page") -> None:
        self._page = page
        self._worker: Any = None
        self._runner: Any = None
        self._load_runner = Once(self._load)
        self._live: dict[str, int] = {}
        self._last_id = 0
        self._slow = Timer(self._show_progress)
        page.on("board", lambda: self.cancel(*self._live))

    def start_worker(self) -> None:
        # In a sandboxed frame the worker would never answer.
        if js.origin != "null":
            spawn(self._start_worker())

    async def run(
        self,
        title: str,
        name: str,
        arguments: "Data",
        on_part: "Callable[[Data], None] | None" = None,
    ) -> "Data | None":
        """The job's result, or None if it was cancelled."""
        self._last_id += 1
        job_id = self._live[title] = self._last_id
        if not self._slow.pending:
            self._slow.start(_PROGRESS_AFTER_MS)
        one("#progress").removeAttribute("value")
        request: Data = {"id": job_id, "job": [name, arguments]}
        worker, given, repeated = self._worker, 0, 0
        try:
            while True:
                request["live"] = list(self._live.values())
                reply = await self._advance(worker, request)
                request["job"] = None
                if self._live.get(title) != job_id:
                    return None
                if reply is None:
                    # The worker failed. Jobs are repeatable, so this one begins again on the page.
                    worker, request["job"], repeated = None, [name, arguments], given
                    continue
                for part in reply["parts"]:
                    if "progress" in part:
                        one("#progress").value = part["progress"]
                    elif repeated:
                        repeated -= 1
                    elif on_part:
                        given += 1
                        on_part(part)
                if "error" in reply:
                    raise InputError(reply["error"][0], **reply["error"][1])
                if "result" in reply:
                    return dict(reply["result"])
        finally:
            if self._live.get(title) == job_id:
                self.cancel(title)

    def cancel(self, *titles: str) -> None:
        for title in titles:
            self._live.pop(title, None)
        if not self._live:
            self._slow.cancel()
            self._page.stage.show_part("progress", False)

    async def _advance(self, worker: "Any", request: "Data") -> "Any":
        """The reply, or None if the worker failed."""
        if worker is not None:
            request["ms"] = _WORKER_SLICE_MS
            reply = await Settled(worker.advance(json.dumps(request)).catch(js.console.warn))
            return json.loads(reply) if isinstance(reply, str) else None
        await self._load_runner()
        await rest()
        request["ms"] = _PAGE_SLICE_MS
        return json.loads(self._runner.advance(json.dumps(request)))

    async def _start_worker(self) -> None:
        # What `create_named_worker` does; it can be awaited only under asyncio.
        script = document.createElement("script")
        script.type, script.src = config["type"], config["assets"] + "worker.py"
        script.setAttribute("worker", "")
        script.setAttribute("name", "solver")
        script.setAttribute("config", json.dumps(config["worker"]))
        document.head.append(script)  # the only place that PyScript watches
        worker = await Settled(workers["solver"])
        if worker is not False:
            self._worker = worker
            for job in _WARM_UP:
                if not self._last_id:  # a real job warms it as well, and must not wait
                    await self._advance(worker, {"id": 0, "live": [], "job": job})
            root.setAttribute("data-worker", "")

    async def _load(self) -> None:
        await unpack("solver")
        from ...app.runner import Runner

        self._runner = Runner(now)

    def _show_progress(self) -> None:
        self._page.stage.show_part("progress")
