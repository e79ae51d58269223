"""Long input is shared among workers, which keep its order and never outlive the command."""

import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import partial

import pytest

from ninelives.cli import workers
from tests.cli.commands import run

PUZZLE, SOLUTION = "1.3.3..2.1434.2.", "1234341221434321"
EAGER = """
from ninelives.cli import main, workers
workers.SOLO_SECONDS, workers.usable_cores = 0, lambda: 2
main.main()
"""


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(workers, "SOLO_SECONDS", 0)
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)


def test_short_work_starts_no_workers(monkeypatch):
    monkeypatch.setattr(workers, "SOLO_SECONDS", float("inf"))
    children = workers.map_in_order(lambda _: multiprocessing.active_children(), range(3))
    assert list(children) == [[]] * 3


def test_an_endless_stream_stays_in_order_even_if_workers_die(eager):
    source = itertools.count()
    with closing(workers.map_in_order(str, source)) as results:
        for start in (0, 5000, 10_000):
            assert list(itertools.islice(results, 5000)) == [*map(str, range(start, start + 5000))]
            children = multiprocessing.active_children()
            assert len(children) == 2 - start // 5000
            for child in children[:1]:
                child.kill()
                child.join()
        assert next(source) < 15_000 + 3000


def test_workers_give_the_same_output(capsys, request):
    text = f"{PUZZLE}\n123\n{'11' + '.' * 14}\n" * 3
    alone = run(capsys, "solve", text)
    request.getfixturevalue("eager")
    assert run(capsys, "solve", text) == alone
    assert multiprocessing.active_children() == []


@contextmanager
def answering():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", EAGER, "solve", "-"]
    # A shell's background job ignores Ctrl-C, and so would all that it starts.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"text": True, "start_new_session": True, "preexec_fn": heed}
    with subprocess.Popen(command, **options, **pipes) as process:
        for _ in range(3):
            print(PUZZLE, file=process.stdin, flush=True)
            assert process.stdout.readline() == SOLUTION + "\n"
        yield process


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize(("ending", "status"), [("ctrl-c", 130), ("pipe", 141), ("kill", -9)])
def test_no_worker_is_left(ending, status):
    with answering() as process:
        if ending == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "kill":
            process.kill()
        else:
            process.stdout.close()
            print(PUZZLE, file=process.stdin, flush=True)
        # Workers share this pipe, so it ends only when the last of them has.
        assert process.stderr.read() == ""
        assert process.wait() == status
