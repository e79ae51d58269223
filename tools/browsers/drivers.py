"""Firefox and WebKit behind one small set of WebDriver commands.

Playwright drives only its own builds of them, and Selenium needs geckodriver, which Debian lacks.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"
PATIENCE_S = 90
FIREFOX_PLACES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")

# Each command's name in Marionette, and its method and path over HTTP.
COMMANDS = {
    "visit": ("Navigate", "POST", "url"),
    "script": ("ExecuteScript", "POST", "execute/sync"),
    "actions": ("PerformActions", "POST", "actions"),
    "frame": ("SwitchToFrame", "POST", "frame"),
    "resize": ("SetWindowRect", "POST", "window/rect"),
    "screenshot": ("TakeScreenshot", "GET", "screenshot"),
}

Json = dict[str, Any]


class BrowserError(Exception):
    """A browser is missing, or did not do what a player would expect."""


@dataclass(frozen=True)
class Browser:
    version: str
    send: Callable[[str, Json], Any]

    def visit(self, url: str) -> None:
        self.send("visit", {"url": url})

    def run(self, script: str, *args: object) -> Any:
        return self.send("script", {"script": script, "args": args})

    def click(self, x: float, y: float, again_after_ms: int | None = None) -> None:
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}, *press]
        if again_after_ms is not None:
            steps += [{"type": "pause", "duration": again_after_ms}, *press]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.send("actions", {"actions": [mouse | {"actions": steps}]})

    def enter_frame(self) -> None:
        self.send("frame", {"id": 0})

    def resize(self, width: int, height: int) -> None:
        self.send("resize", {"width": width, "height": height})

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("screenshot", {"full": False}))


def until(what: str, attempt: Callable[[], Any]) -> Any:
    """The attempt's first true result."""
    deadline = time.monotonic() + PATIENCE_S
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise BrowserError(f"Waited {PATIENCE_S} s for {what}.")
        time.sleep(0.03)
    return result


def _program(places: tuple[str, ...], package: str) -> str:
    if found := next(filter(None, map(shutil.which, places)), None):
        return found
    raise BrowserError(f"{places[0]} is not installed. On Debian: sudo apt install {package}")


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def _running(command: list[str], **settings: str) -> Iterator[subprocess.Popen[bytes]]:
    """Runs in a process group of its own, so that a browser's children end with it."""
    with subprocess.Popen(
        command,
        env=os.environ | settings,
        stdout=subprocess.PIPE if "-displayfd" in command else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _connect(process: subprocess.Popen[bytes], port: int) -> socket.socket:
    def attempt() -> socket.socket | None:
        if process.poll() is not None:
            raise BrowserError(f"{process.args!r} ended with status {process.returncode}.")
        with suppress(ConnectionRefusedError):
            return socket.create_connection((LOOPBACK, port), PATIENCE_S)
        return None

    connection: socket.socket = until("the browser to start", attempt)
    return connection


@contextmanager
def firefox() -> Iterator[Browser]:
    """Headless, with a fresh profile, over Marionette: JSON messages, each after its length."""
    program, port = _program(FIREFOX_PLACES, "firefox-esr"), _free_port()
    with ExitStack() as stack:
        profile = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});\n')
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        connection = stack.enter_context(_connect(stack.enter_context(_running(command)), port))
        replies = stack.enter_context(connection.makefile("rb"))

        def receive() -> Any:
            length = b""
            while (byte := replies.read(1)) != b":":
                if not byte:
                    raise BrowserError("Firefox has quit.")
                length += byte
            return json.loads(replies.read(int(length)))

        def ask(name: str, args: Json) -> Any:
            message = json.dumps([0, 1, f"WebDriver:{name}", args]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            if error:
                raise BrowserError(f"{error['error']}: {error['message']}")
            return result

        receive()  # its greeting
        version = ask("NewSession", {})["capabilities"]["browserVersion"]
        yield Browser(version, lambda name, args: (ask(COMMANDS[name][0], args) or {}).get("value"))


@contextmanager
def webkit() -> Iterator[Browser]:
    """WebKitGTK's MiniBrowser. It has no headless mode, so it gets a virtual screen."""
    driver = _program(("WebKitWebDriver",), "webkit2gtk-driver xvfb")
    xvfb = [_program(("Xvfb",), "xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with ExitStack() as stack:
        screen = stack.enter_context(_running(xvfb)).stdout
        if not (display := screen and screen.readline().decode().strip()):
            raise BrowserError("Xvfb did not start.")
        port = _free_port()
        # Without a graphics card, compositing is emulated and far slower than plain drawing.
        settings = {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        running = _running([driver, f"--port={port}"], DISPLAY=f":{display}", **settings)
        _connect(stack.enter_context(running), port).close()

        def ask(method: str, path: str, args: Json) -> Any:
            with closing(HTTPConnection(LOOPBACK, port, timeout=PATIENCE_S)) as connection:
                connection.request(method, path, json.dumps(args) if method == "POST" else None)
                reply = connection.getresponse()
                value = json.load(reply)["value"]
            if reply.status != 200:
                raise BrowserError(f"{value['error']}: {value['message']}")
            return value

        session = ask("POST", "/session", {"capabilities": {}})

        def send(name: str, args: Json) -> Any:
            _, method, path = COMMANDS[name]
            return ask(method, f"/session/{session['sessionId']}/{path}", args)

        yield Browser(session["capabilities"]["browserVersion"], send)
