"""The exported site on a plain static host, and the content security policy of both forms."""

import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ninelives.cli import built_page
from ninelives.cli.export import export

CONTROLLED = """() => new Promise((resolve) => {
  const { serviceWorker } = navigator;
  const check = () => serviceWorker.controller?.scriptURL === new URL("sw.js", location).href
    && resolve(true);
  serviceWorker.addEventListener("controllerchange", check);
  scheduler.postTask(() => resolve(false), { delay: 20000 });
  check();
})"""
UPDATE = """async () => {
  const { serviceWorker } = navigator;
  const worker = await new Promise(async (resolve) => {
    const registration = await serviceWorker.ready;
    registration.onupdatefound = () => resolve(registration.installing);
    registration.update();
  });
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => { worker.onstatechange = resolve; });
  }
  return worker.state;
}"""
REACH = """async (url) => {
  const tag = (name) => new Promise((done) => document.body.append(
    Object.assign(document.createElement(name), { src: url, onload: done, onerror: done })));
  const code = `fetch("${url}", { mode: "no-cors" }).catch(() => {}).then(() => postMessage(0))`;
  const worker = new Worker(URL.createObjectURL(new Blob([code])));
  await Promise.allSettled([
    fetch(url, { mode: "no-cors" }), tag("img"), tag("script"),
    new Promise((resolve) => { worker.onmessage = resolve; }),
  ]);
}"""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.down:
            return
        # As some hosts do.
        if self.path.endswith("/index.html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix("index.html"))
            self.end_headers()
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.asked, server.down = [], False
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def host(page_file, tmp_path):
    with hosted(tmp_path) as server:
        yield server


def publish(folder, page, monkeypatch, *, release):
    source = folder.with_name("built.html")
    source.write_bytes(page)
    monkeypatch.setattr(built_page, "PAGE", source)
    export(str(folder))
    # The server tells versions apart by whole seconds.
    for path in folder.iterdir():
        os.utime(path, (1e9 + release, 1e9 + release))


def installation_errors(tab):
    session = tab.page.context.new_cdp_session(tab.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    return {error["errorId"] for error in errors} - {"in-incognito"}


def test_two_copies_install_and_play_offline_after_one_visit(new_tab, host, tmp_path):
    paths = ["my games/cats/", "my games/cats/beta/"]
    tab = new_tab(url=host.url)
    for path in paths:
        export(str(tmp_path / path))
        assert tab.visit(path).page.evaluate(CONTROLLED)
        assert installation_errors(tab) == set()
    host.down = True
    for path in (paths[0], paths[1] + "index.html?from=home"):
        tab.url = host.url + path
        tab.open(size=4, seed=path).play_piece()
    tab.page.reload()
    tab.agree()


def test_an_update_waits_for_the_next_start(new_tab, host, tmp_path, page_file, monkeypatch):
    site, page = tmp_path / "site", page_file.read_bytes()
    publish(site, page, monkeypatch, release=1)
    tab = new_tab(url=host.url + "site/").open(size=4)
    assert tab.page.evaluate(CONTROLLED)
    tab.play_piece()
    is_new = partial(tab.page.evaluate, "document.body.id === 'new'")

    publish(site, page[: len(page) // 2], monkeypatch, release=2)
    assert tab.page.evaluate(UPDATE) == "redundant"
    start, _, end = page.rpartition(b"<body>")
    publish(site, start + b'<body id="new">' + end, monkeypatch, release=3)
    assert tab.page.evaluate(UPDATE) == "activated"
    tab.play_piece()
    assert not is_new()

    host.down = True
    tab.page.reload()
    tab.agree()
    assert is_new()


@pytest.mark.parametrize("form", ["file", "server", "site"])
def test_no_other_host_can_be_reached(new_tab, host, tmp_path, page_file, base_url, form):
    export(str(tmp_path))
    url = {"file": page_file.as_uri(), "server": base_url, "site": host.url}[form]
    tab = new_tab(url=url).open(size=4)
    assert tab.errors == []
    with hosted(tmp_path) as other:
        tab.page.evaluate(REACH, other.url + "icon-192.png")
        assert other.asked == []
        if form == "server":
            assert tab.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
            assert "no-manifest" in installation_errors(tab)
    assert any("Content Security Policy" in error for error in tab.errors)
    tab.page.close()
    tab.errors.clear()
