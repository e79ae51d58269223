"""Set-up on systems that change under a checkout, or that have no Node.js."""

import os
import stat
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.setup.checkouts import UV, copy_checkout, newcomer_env, run
from tools import layout

pytestmark = pytest.mark.skipif(layout.WINDOWS, reason="rearranges a POSIX environment")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Its name would break any format string that it got into."""
    checkout = copy_checkout(tmp_path_factory.mktemp("setup") / "{nine} lives}")
    (checkout / ".build_cache/uv/bin").mkdir(parents=True)
    (checkout / ".build_cache/uv/bin/uv").symlink_to(UV)
    solves(checkout)
    return checkout


def solves(checkout):
    done = run(sys.executable, checkout / "run.py", "explain", "1..4.41.2..3.32.")
    assert "single" in done.stdout.lower()
    return done.stderr


def test_the_environment_is_made_anew_after_python_has_moved_on(checkout):
    [library] = checkout.glob(".venv/lib/*")
    library.rename(library.with_name("python3.1"))
    python = checkout / ".venv/bin/python"
    program = python.resolve()
    python.unlink()
    python.write_text(f'#!/bin/bash\nexec -a "$0" "{program}" "$@"\n')
    python.chmod(0o755)
    assert "Installing" in solves(checkout)
    assert list(checkout.glob(".venv/lib/*")) == [library]


def test_the_sources_are_found_when_python_skips_their_link(checkout):
    next(checkout.glob(f".venv/**/{layout.SOURCES_LINK}")).unlink()
    assert solves(checkout) == ""


@pytest.mark.parametrize(
    "mark", [{"st_flags": stat.UF_HIDDEN}, {"st_file_attributes": stat.FILE_ATTRIBUTE_HIDDEN}]
)
def test_a_hidden_link_counts_as_skipped(monkeypatch, mark):
    assert layout.finds_sources()
    with monkeypatch.context() as patch:
        patch.setattr(os, "lstat", lambda _: SimpleNamespace(**mark))
        found = layout.finds_sources()
    assert not found


def test_a_system_without_node_is_told_which_have_it(checkout):
    uv = checkout / ".build_cache/uv/bin/uv"
    uv.unlink()
    uv.write_text(f'#!/bin/sh\nexec "{UV}" "$@" --python-platform x86_64-manylinux_2_17\n')
    uv.chmod(0o755)
    command = [sys.executable, checkout / "run.py", "build"]
    done = subprocess.run(command, capture_output=True, text=True, env=newcomer_env())
    uv.unlink()
    uv.symlink_to(UV)
    assert done.returncode == 1
    assert "no ready-made one for this system" in done.stderr
    assert "glibc 2.28" in done.stderr
