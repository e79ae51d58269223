"""client.ts in Chromium, from file://, with the built page's engine: a request never hangs."""

import re
import subprocess

import pytest

from tests.micropython.test_parity import order
from tools.page import WEB

ASK = """([method, args, background]) => client.request(method, args, { background }).then(
  (result) => ({ result }), ({ id, args }) => ({ id, reason: args.reason }))"""
KIDS = ["generate", order(), True]
ON_PAGE = ["generate", order(), False]


@pytest.fixture(scope="module")
def client_page(page_file, node, tmp_path_factory):
    """A page with the engine's script and its client, and none of the game's screens."""
    bundle = [*node.tool("rolldown", "rolldown"), "src/engine/client.ts"]
    file = tmp_path_factory.mktemp("client") / "index.html"
    options = ["--format", "iife", "--name", "client", "--file", file.with_name("client.js")]
    subprocess.run(bundle + options, cwd=WEB, check=True)
    built = page_file.read_text(encoding="utf-8")
    engine = re.search(r'<script id="engine-worker">.*?</script>', built, re.S)[0]
    html = f'<!doctype html><meta charset="utf-8">{engine}<script src="client.js"></script>'
    file.write_text(html, encoding="utf-8")
    return file.as_uri()


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        yield page


def worker_running(code):
    """A script that makes every worker run `code` first, until `broken` is unset."""
    return f"""window.broken = true;
    window.Blob = class extends Blob {{
      constructor(parts, options) {{
        super([{code!r}, ...parts], options);
        window.intactParts = parts;
      }}
    }};
    window.Worker = class extends Worker {{
      constructor(url) {{
        const intact = new (Object.getPrototypeOf(Blob))(window.intactParts);
        super(window.broken ? url : URL.createObjectURL(intact));
      }}
    }};"""


@pytest.mark.parametrize(
    ("damage", "repair", "reason"),
    [
        ("window.kept = Worker; delete window.Worker", "void (Worker = kept)", "Worker"),
        (worker_running("delete self.WebAssembly;"), "broken = false", "WebAssembly"),
        (worker_running("throw new Error('no luck');"), "broken = false", "no luck"),
    ],
    ids=["no-worker", "no-webassembly", "worker-error"],
)
def test_a_failed_start_is_reported_and_tried_again(page, client_page, damage, repair, reason):
    page.add_init_script(damage)
    page.goto(client_page)
    for _ in range(2):
        answer = page.evaluate(ASK, KIDS)
        assert answer["id"] == "error-engine-start"
        assert reason in answer["reason"]
    page.evaluate(repair)
    assert "result" in page.evaluate(ASK, KIDS)


def test_it_starts_without_what_safari_15_lacks(page, client_page):
    page.add_init_script(
        worker_running("delete self.DecompressionStream; delete Uint8Array.fromBase64;")
    )
    # As in a browser that cannot hand a module to a worker.
    page.add_init_script("""const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (data) {
        if (data.module) throw new Error("DataCloneError");
        postMessage.call(this, data);
      };""")
    page.goto(client_page)
    assert "result" in page.evaluate(ASK, KIDS)
    assert page.workers[0].evaluate("typeof DecompressionStream") == "undefined"


@pytest.mark.parametrize("call", [KIDS, ON_PAGE], ids=["worker", "page"])
def test_a_crash_fails_the_request_and_the_next_gets_a_fresh_interpreter(page, client_page, call):
    page.goto(client_page)
    before = page.evaluate(ASK, call)
    assert len(page.workers) == call[2]
    (page.workers[0] if page.workers else page).evaluate(
        "Module.ccall = () => { throw new WebAssembly.RuntimeError('trap') }; 0"
    )
    assert page.evaluate(ASK, call) == {"id": "error-engine-crash", "reason": "trap"}
    assert page.evaluate(ASK, call) == before


def test_a_move_is_answered_before_any_other_task_even_beside_long_work(page, client_page):
    page.goto(client_page)
    first = page.evaluate(
        """async ([kids, hex]) => {
          const puzzle = await client.request("generate", kids);
          const { game } = await client.request("start", { puzzle, relaxed: false });
          client.request("generate", hex);
          const task = scheduler.postTask(() => "a task", { priority: "user-blocking" });
          const move = client.request("act", { game, action: { type: "hint" }, at_ms: 0 });
          return Promise.race([task, move.then(() => "the move")]);
        }""",
        [order(), order(16, "hard")],
    )
    assert first == "the move"


def test_refusals_and_aborts_leave_the_worker_running(page, client_page):
    page.goto(client_page)
    refusal = page.evaluate(ASK, ["generate", order(size=5), True])
    assert refusal["id"].startswith("error-") and "engine" not in refusal["id"]
    worker = page.workers[0]
    names = page.evaluate(
        """(args) => {
          const stop = new AbortController();
          const options = { signal: stop.signal };
          const ask = () => client.request("generate", args, options).catch(({ name }) => name);
          const running = ask();
          stop.abort();
          return Promise.all([running, ask()]);
        }""",
        order(16, "hard"),
    )
    assert names == ["AbortError", "AbortError"]
    assert "result" in page.evaluate(ASK, KIDS)
    assert page.workers == [worker]
