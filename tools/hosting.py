"""A local stand-in for GitHub Pages, for tests and benchmarks."""

import gzip
import mimetypes
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

from minesweeper.server import SiteHandler

from .site.runtime import ARCHIVE_SUFFIX

SUB_PATH = "/some/project/"


@lru_cache(maxsize=256)
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Host:
    """Serves `files` under a sub-path, gzipped, with the headers that Pages sends.

    Replace `files` to deploy. `sent` lists each path answered, with its size on the wire. Set
    `fault` to an HTTP status to answer with, to "silent" for no answer, or to "stalled" for
    headers and no body.
    """

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.headers = {"Cache-Control": "max-age=600", "Access-Control-Allow-Origin": "*"}
        self.fault: int | str | None = None
        self.stopped = threading.Event()
        self.sent: list[tuple[str, int]] = []
        self.refused: list[str] = []
        self._server = _QuietServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()


class _QuietServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A closed page drops its connections, which is no error."""


def _handler(host: Host) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = urlsplit(self.path).path
            name = path.removeprefix(SUB_PATH) or "index.html"
            fault = host.fault if name in host.files else 404
            if fault == "silent":
                host.stopped.wait()
                return
            if isinstance(fault, int):
                host.refused.append(name)
                self.send_error(fault)
                return
            suffix = "." + name.rpartition(".")[2]
            packed = suffix not in (ARCHIVE_SUFFIX, ".png", ".jpg")
            body = compressed(host.files[name]) if packed else host.files[name]
            kind = SiteHandler.extensions_map.get(suffix) or mimetypes.types_map.get(suffix)
            self.send_response(200)
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(body)))
            for header, value in host.headers.items():
                self.send_header(header, value)
            if packed:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            if fault == "stalled":
                host.stopped.wait()
                return
            host.sent.append((name, len(body)))
            self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    return Handler
