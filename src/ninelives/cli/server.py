"""A web server for one page. It answers from memory, so no request can reach a file."""

import gzip
import hashlib
import ipaddress
import re
import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

PAGE_PATHS = ("/", "/index.html")
HEADERS = {
    # Always revalidate, so that a new version shows at once.
    "Cache-Control": "no-cache",
    # The page carries this policy itself. As a header it covers every other answer too.
    "Content-Security-Policy": "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


class GameServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, page: bytes, host: str, port: int) -> None:
        self.page = page
        self.gzipped = gzip.compress(page, compresslevel=6, mtime=0)
        self.etag = f'W/"{hashlib.sha256(page).hexdigest()[:20]}"'
        self.host = host.removeprefix("[").removesuffix("]")
        self.address_family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        super().__init__((self.host, port), _Handler)

    @property
    def url(self) -> str:
        address, port = self.socket.getsockname()[:2]
        everywhere = ipaddress.ip_address(address).is_unspecified
        if self.address_family == socket.AF_INET6:
            return f"http://[{'::1' if everywhere else self.host}]:{port}/"
        return f"http://{'127.0.0.1' if everywhere else self.host}:{port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers drop connections whenever they like.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: GameServer
    timeout = 30

    def do_GET(self) -> None:
        if self.path.partition("?")[0] not in PAGE_PATHS:
            self._answer(HTTPStatus.NOT_FOUND, "text/plain", b"Not found. The game is at /\n")
            return
        headers = {"ETag": self.server.etag}
        if self.server.etag in self.headers.get("If-None-Match", ""):
            self._start(HTTPStatus.NOT_MODIFIED, headers)
        elif _accepts_gzip(self.headers.get("Accept-Encoding", "")):
            headers["Content-Encoding"] = "gzip"
            self._answer(HTTPStatus.OK, "text/html", self.server.gzipped, headers)
        else:
            self._answer(HTTPStatus.OK, "text/html", self.server.page, headers)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _answer(
        self, status: HTTPStatus, kind: str, body: bytes, headers: dict[str, str] | None = None
    ) -> None:
        content = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        self._start(status, content | (headers or {}))
        if self.command != "HEAD":
            self.wfile.write(body)

    def _start(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def version_string(self) -> str:
        return "ninelives"

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a request log."""


def _accepts_gzip(header: str) -> bool:
    offers = header.lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(1|0\.0*[1-9])[\d.]*)?", offer) for offer in offers)
