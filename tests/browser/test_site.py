"""The exported site on a plain static host, and the content security policy of both forms."""

import os
import re

import pytest
from playwright.sync_api import expect

from ninelives.cli.export import export
from tests.browser.hosting import hosted
from tests.browser.stored import put
from tests.browser.tab import address
from tests.release.recorded import DATA

LATE_WORDS = b"First paw print"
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


@pytest.fixture
def host(page_file, tmp_path):
    with hosted(tmp_path) as server:
        yield server


def publish(folder, release):
    """The built site as a version of its own, in which every part has another name."""
    for path in folder.glob("*"):
        path.unlink()
    export(str(folder))
    version = (folder / "sw.js").read_text().split()[3]

    def renamed(text):
        # But for those that another part names.
        stem = r"(?<!view)(?<!rest)\.[0-9a-f]{2}"
        return re.sub(stem + r"([0-9a-f]{10}\.(js|txt|woff2)\b)", rf".{release:02}\1", text)

    for path in list(folder.iterdir()):
        if path.name in ("index.html", "sw.js"):
            text = path.read_text("utf-8").replace(version, f"release-{release}")
            path.write_text(renamed(text), "utf-8")
        path.rename(path.with_name(renamed(path.name)))
    date(folder, release)


def date(folder, release):
    # The server tells versions apart by whole seconds.
    for path in folder.iterdir():
        os.utime(path, (1e9 + release, 1e9 + release))


def installation_errors(tab):
    """For a tab that `installs`: the headless shell finds no error in any page."""
    session = tab.page.context.new_cdp_session(tab.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    return {error["errorId"] for error in errors} - {"in-incognito"}


def test_two_copies_install_and_play_offline_after_one_visit(new_tab, host, tmp_path):
    paths = ["my games/cats/", "my games/cats/beta/"]
    tab = new_tab(url=host.url, installs=True)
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
    tab.visit("#/").page.get_by_text("Deutsch").click()
    tab.button("about").click()
    expect(tab.page.get_by_role("dialog", name="Nine Lives")).to_contain_text("Lizenzen")
    expect(tab.page.locator("pre")).to_contain_text("Damien P. George")


def test_home_is_drawn_without_the_engine_and_a_game_says_when_that_does_not_come(
    new_tab, host, tmp_path
):
    export(str(tmp_path))
    [engine] = tmp_path.glob("engine.*")
    engine.rename(aside := tmp_path / "aside")
    tab = new_tab(url=host.url, locale="de-DE", service_workers="block").visit("#/")
    tab.page.get_by_role("link", name="Meine Spiele").wait_for()
    assert next(path for path in host.asked if path.endswith(".txt")).startswith("/de.")
    tab.visit(address(size=4, seed="kitten"))
    expect(tab.page.get_by_role("alert")).to_contain_text("wurde nicht geladen")
    aside.rename(engine)
    tab.visit("#/").open(size=4)
    tab.errors.clear()


def test_a_game_opens_before_the_rest_has_come_and_other_work_waits_for_it(new_tab, host, tmp_path):
    export(str(tmp_path))
    tab = new_tab(url=host.url, service_workers="block")
    held = []
    tab.page.route(re.compile(r"/(library|view-rest)\."), lambda route: held.append(route))
    for game in ({"size": 9}, {"size": 16}, {"rules": "free", "size": 9, "level": "easy"}):
        tab.visit(address(seed="kitten", **game)).page.locator("[data-cell]").first.wait_for()
        tab.page.reload()
        tab.page.locator("[data-cell]").first.wait_for()
    tab.open(size=4).play_piece()
    assert not any("view-rest" in route.request.url for route in held)
    tab.visit(address(rules="free", size=9, level="hard", seed="kitten"))
    expect(tab.page.locator("[data-status]")).to_have_attribute("data-status", "loading")
    tab.page.unroute_all()
    tab.page.locator("[data-cell]").first.wait_for()
    tab.visit("#/learn").page.get_by_role("heading", level=1).wait_for()


@pytest.mark.parametrize("locale", ["en", "de"])
def test_late_screens_have_the_single_files_words(new_tab, host, tmp_path, locale):
    export(str(tmp_path))
    holders = [path.name for path in tmp_path.iterdir() if LATE_WORDS in path.read_bytes()]
    assert [name.partition(".")[0] for name in holders] == ["view-rest"]
    tabs = [new_tab(locale=locale), new_tab(url=host.url, service_workers="block", locale=locale)]
    for place in ("#/", "#/prizes", "#/path", "#/run", "#/learn/fish", "#/import"):
        whole, site = (tab.visit(place).page.locator("main:not(.interlude)") for tab in tabs)
        expect(site).to_have_text(whole.text_content())


def test_a_part_that_is_late_or_lost_says_so_and_spares_the_game(new_tab, host, tmp_path):
    export(str(tmp_path))
    tab = new_tab(url=host.url, service_workers="block").open(size=4)
    with tab.page.expect_event("requestfailed"):
        tab.page.route("**/view-rest.*", lambda route: route.abort())
        tab.button("share").click()
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    tab.page.keyboard.press("Escape")
    tab.play_piece()
    put(tab, "earned:prize/daily/won:1", "1", version=2)
    put(tab, "settings", '{"companion": "sleepy"}')
    tab.button("pause").click()
    expect(tab.page.locator(".pause-cover .logo")).to_be_visible()
    put(tab, "settings", "{}")
    tab.visit("#/daily")
    expect(tab.page.get_by_role("alert")).to_contain_text("Check your connection")
    tab.page.unroute_all()
    tab.page.reload()
    tab.page.locator(".calendar").wait_for()

    tab.visit("#/").page.reload()
    tab.page.route("**/view-rest.*", lambda route: None)
    with tab.page.expect_request("**/view-rest.*"):
        tab.visit("#/learn")
    tab.page.clock.run_for(400)
    expect(tab.page.get_by_role("main").get_by_role("heading", level=1)).to_have_text("Loading…")
    tab.errors.clear()


def running(tab):
    return tab.page.evaluate("document.querySelector('[name=version]')?.content")


def test_an_update_is_whole_or_none_and_waits_for_the_next_start(new_tab, host, tmp_path):
    site = tmp_path / "site"
    publish(site, 1)
    tab = new_tab(url=host.url + "site/").open(size=4)
    assert tab.page.evaluate(CONTROLLED)
    tab.play_piece()

    for release, pattern in [(2, "index.html"), (3, "pl.*")]:
        publish(site, release)
        [cut] = site.glob(pattern)
        cut.write_bytes(cut.read_bytes()[:-3000])
        date(site, release)
        assert tab.page.evaluate(UPDATE) == "redundant"
    publish(site, 4)
    assert tab.page.evaluate(UPDATE) == "activated"
    host.down = True
    tab.play_piece()
    tab.button("settings").click()
    tab.page.get_by_text("Polski").click()
    expect(tab.page.get_by_role("dialog", name="Ustawienia")).to_be_visible()
    assert running(tab) == "release-1"

    tab.page.keyboard.press("Escape")
    tab.page.reload()
    tab.agree()
    assert running(tab) == "release-4"


def test_an_installed_first_release_takes_no_page_without_its_parts(new_tab, host, tmp_path):
    """With the worker of `feaf139`, which fetches index.html anew at each start."""
    site, old_worker = tmp_path / "site", (DATA / "sw.txt").read_bytes()
    site.mkdir()
    (site / "sw.js").write_bytes(old_worker)
    register = "navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' })"
    icon = '<link rel="icon" href="data:,">'
    (site / "index.html").write_text(f'{icon}<script id="engine-worker">{register}</script></html>')
    date(site, 0)
    tab = new_tab(url=host.url + "site/").visit()
    assert tab.page.evaluate(CONTROLLED)

    publish(site, 1)
    new_worker = (site / "sw.js").read_bytes()
    (site / "sw.js").write_bytes(old_worker)
    for _ in range(3):
        tab.page.reload()
        tab.page.wait_for_timeout(200)
        assert running(tab) is None
    (site / "sw.js").write_bytes(new_worker)
    date(site, 2)
    assert tab.page.evaluate(UPDATE) == "activated"
    host.down = True
    tab.page.reload()
    tab.open(size=4).play_piece()


@pytest.mark.parametrize("form", ["file", "server", "site"])
def test_no_other_host_can_be_reached(new_tab, host, tmp_path, page_file, base_url, form):
    export(str(tmp_path))
    url = {"file": page_file.as_uri(), "server": base_url, "site": host.url}[form]
    tab = new_tab(url=url, installs=form == "server").open(size=4)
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
