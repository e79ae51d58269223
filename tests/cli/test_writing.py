"""Output that cannot be written, and runs that are stopped while they write."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from ninelives.cli import print as printing
from tests.cli.commands import run

SMALL = "1..4.41.2..3.32."
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and /proc")


def command(args, prelude="", **options):
    script = f"{prelude}\nfrom ninelives.cli.main import main\nmain()"
    return subprocess.run(
        [sys.executable, "-c", script, *map(str, args)], stderr=subprocess.PIPE, **options
    )


@needs_linux
@pytest.mark.parametrize(
    "args",
    [
        ["generate", "--size", "4"],
        ["solve", f"{SMALL}\n" * 1000],
        ["explain", SMALL],
        ["print", SMALL, "-o", "booklet.pdf"],
        ["--help"],
    ],
    ids=lambda args: args[0],
)
def test_a_full_disk_gets_a_sentence(args, tmp_path):
    with open("/dev/full", "w") as full:
        done = command(args, stdout=full, cwd=tmp_path)
    sentence = b"ninelives: cannot write the output: No space left on device.\n"
    assert (done.returncode, done.stderr) == (2, sentence)


@pytest.mark.parametrize(("windows", "status"), [(True, 141), (False, 2)])
def test_on_windows_an_invalid_argument_is_a_closed_pipe(windows, status):
    prelude = f"""
import io, sys
from ninelives.cli import standard_output
standard_output._WINDOWS = {windows}
class Closed(io.TextIOWrapper):
    def write(self, text): raise OSError({errno.EINVAL}, "Invalid argument")
sys.stdout = Closed(sys.stdout.buffer)"""
    done = command(["solve", SMALL], prelude)
    assert (done.returncode, bool(done.stderr)) == (status, not windows)


@needs_linux
@pytest.mark.parametrize("path", ["/proc/booklet.pdf", "/proc/new/booklet.pdf"])
def test_print_tries_its_folder_before_any_work(path, capsys, monkeypatch):
    monkeypatch.setattr(printing, "generated_items", lambda *_: pytest.fail("It began."))
    outcome = run(capsys, "print", "-o", path)
    assert outcome.status == 2
    assert f"cannot write {path}" in outcome.err


def export_stopped_by(stop, site):
    prelude = f"import os; os.fsync = lambda _: os.kill(os.getpid(), {stop})"
    assert command(["export", site], prelude).returncode == -stop


@needs_linux
def test_a_stopped_export_leaves_no_draft(page_file, tmp_path):
    export_stopped_by(signal.SIGTERM, tmp_path)
    assert (tmp_path / "sw.js").exists()
    assert not list(tmp_path.glob(".*"))


@needs_linux
def test_drafts_of_a_killed_export_go_with_the_next(page_file, tmp_path, capsys):
    export_stopped_by(signal.SIGKILL, tmp_path)
    assert list(tmp_path.glob(".*"))
    old, living = (f".ninelives-{owner}0123456789ab.tmp" for owner in ("", f"{os.getpid()}-"))
    for name in (old, living):
        (tmp_path / name).touch()
    os.utime(tmp_path / old, (0, 0))
    assert run(capsys, "export", tmp_path).status == 0
    assert [path.name for path in tmp_path.glob(".*")] == [living]
