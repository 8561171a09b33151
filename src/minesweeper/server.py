"""Serves a built site on this computer only. CPython only."""

import os
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any

USUAL_PORT = 8000  # records belong to an address, so the port should stay the same


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        # The service worker honours this too, so a new build shows at the first reload.
        self.send_header("Cache-Control", "no-store")
        self.send_header("Access-Control-Allow-Origin", "*")  # sandboxed frames need it
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingTCPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64  # the service worker asks for every file at once

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)


def serve(site: Path, port: int | None, open_browser: bool) -> None:
    with _listen(site, port) as server:
        address = f"http://127.0.0.1:{server.server_address[1]}/"
        try:
            print(f"Minesweeper is at {address} (Ctrl+C stops it)", flush=True)
            if open_browser:  # some browsers' commands return only when the browser closes
                Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            server.serve_forever()
        except KeyboardInterrupt:
            print()


def _listen(site: Path, port: int | None) -> _Server:
    handler = partial(SiteHandler, directory=str(site))
    for candidate in [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]:
        try:
            return _Server(("127.0.0.1", candidate), handler)
        except (OSError, OverflowError) as error:
            cause = error
    sys.exit(f"Cannot serve on port {port}: {cause}")
