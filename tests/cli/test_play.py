"""`ninelives play`, its server, and how the program ends."""

import gzip
import os
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.setup.serving import fetch, served

NINELIVES = [sys.executable, "-m", "ninelives"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def refusal(*args):
    done = subprocess.run([*NINELIVES, *args], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize("path", ["/", "/index.html", "/?from=a-friend"])
def test_serves_the_game_on_loopback(base_url, page_file, path):
    assert urlsplit(base_url).hostname == "127.0.0.1"
    answer = fetch(base_url, path)
    assert (answer.status, answer.body) == (200, page_file.read_bytes())
    assert answer.headers["Content-Type"] == "text/html; charset=utf-8"
    assert answer.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("path", ["/run.py", "/../__init__.py", "/page/", "/index.html/x"])
def test_serves_nothing_else(base_url, path):
    assert fetch(base_url, path).status == 404


def test_takes_no_uploads(base_url):
    assert fetch(base_url, method="PUT").status == 501


@pytest.mark.parametrize(
    ("accepted", "zipped"),
    [("gzip, br", True), ("br, GZIP; q=0.5", True), ("gzip;q=0", False), ("identity", False)],
)
def test_compresses_for_those_who_ask(base_url, page_file, accepted, zipped):
    answer = fetch(base_url, headers={"Accept-Encoding": accepted})
    assert answer.headers["Content-Encoding"] == ("gzip" if zipped else None)
    assert (gzip.decompress(answer.body) if zipped else answer.body) == page_file.read_bytes()


def test_a_cached_page_is_checked_and_not_sent_again(base_url, page_file):
    head = fetch(base_url, method="HEAD").headers
    assert head["Cache-Control"] == "no-cache"
    assert int(head["Content-Length"]) == page_file.stat().st_size
    assert fetch(base_url, headers={"If-None-Match": head["ETag"]}).status == 304
    assert fetch(base_url, headers={"If-None-Match": 'W/"older"'}).status == 200


def test_an_idle_connection_holds_nobody_up(base_url):
    with socket.create_connection(("127.0.0.1", urlsplit(base_url).port)):
        assert fetch(base_url).status == 200


def test_a_busy_port_is_named_and_no_other_is_taken(base_url):
    port = str(urlsplit(base_url).port)
    message = refusal("play", "--no-browser", "--port", port)
    assert f"port {port} is already in use" in message
    assert "--port" in message


@pytest.mark.parametrize(
    ("option", "value"),
    [("--port", "65536"), ("--host", ""), ("--host", "é" * 70)],
    ids=["huge port", "empty host", "impossible host"],
)
def test_a_bad_option_is_named(page_file, option, value):
    assert option.lstrip("-") in refusal("--no-browser", option, value)


@posix_only
def test_opens_the_browser_at_the_game(page_file):
    with served(NINELIVES, env=os.environ | {"BROWSER": "echo opened %s"}) as server:
        assert server.process.stdout.readline() == f"opened {server.url}\n"


@posix_only
def test_ctrl_c_stops_the_server_quietly(page_file):
    # A suite that was started in the background would pass on "ignore Ctrl-C".
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with served([*NINELIVES, "--no-browser"], preexec_fn=heed_ctrl_c) as server:
        fetch(server.url)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
        assert server.process.stderr.read() == "Press Ctrl-C to stop.\n"


@posix_only
@pytest.mark.parametrize("count", ["1", "2000"])
def test_a_closed_pipe_ends_a_command_quietly(count):
    reader, writer = os.pipe()
    os.close(reader)
    generate = ["generate", "--rules", "deal", "--size", "4", "--level", "easy", "--count", count]
    done = subprocess.run([*NINELIVES, *generate], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
