"""`ninelives play`: serve the game and open it."""

import errno
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from ninelives.cli.built_page import fail, read_page
from ninelives.cli.server import GameServer


def play(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Port to listen on; 0 takes any free one.")
    ] = 9009,
    host: Annotated[
        str, typer.Option(help="Address to listen on; 0.0.0.0 lets your network play too.")
    ] = "127.0.0.1",
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
) -> None:
    """Serve the game and open it in your browser."""
    with _listen(host, port) as server, suppress(KeyboardInterrupt):
        print(f"Nine Lives is at {server.url}", flush=True)
        print("Press Ctrl-C to stop.", file=sys.stderr)
        if not no_browser and _has_browser():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _listen(host: str, port: int) -> GameServer:
    if not host.strip("[] "):
        # The system would take an empty address to mean every network.
        fail("--host is empty. Give an address, such as 127.0.0.1.")
    page = read_page()
    try:
        return GameServer(page, host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(
                f"port {port} is already in use on {host}. If Nine Lives is running there, "
                "open it in your browser. Otherwise stop that program, or choose another port "
                "with --port (your browser keeps progress separately for each port)."
            )
        fail(f"cannot listen on {host}, port {port}: {error.strerror or error}.")
    except (TypeError, ValueError):
        fail(f"--host {host} is not a host name or an address.")


def _has_browser() -> bool:
    """Without a screen, Python would start a text browser over our terminal."""
    signs = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, signs))
