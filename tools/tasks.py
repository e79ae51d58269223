"""The developer's commands of run.py: build, check, format, test, bench and browsers."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from typing import IO

from tools import page, programs
from tools.layout import PYTHON, ROOT, SCRIPTS, SetupError, python_path
from tools.steps import Command, say

RUFF = [PYTHON, "-m", "ruff"]
TYPES = [PYTHON, "-m", "tools.typescript_types"]
PYTEST = [PYTHON, "-m", "pytest"]


def run(task: str, args: list[str]) -> int:
    if task == "test":
        return _test(args)
    if task == "bench":
        page.build(PYTHON)
        return _call(
            [PYTHON, "-P", "-m", "benchmarks", *args], cwd=None, PYTHONPATH=python_path(ROOT)
        )
    if task == "browsers":
        return _call(
            [PYTHON, "-P", "-m", "tools.browsers", *args], cwd=None, PYTHONPATH=python_path(ROOT)
        )
    if args:
        say(f"run.py: {task} takes no arguments.")
        return 2
    if task == "build":
        page.build(PYTHON)
        return 0
    return _run_all(_checks() if task == "check" else _formatters())


def _test(args: list[str]) -> int:
    programs.require_chromium()
    programs.require_git()
    # Tests start Python hundreds of times, and each start would compile its libraries anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if args:
        _node()  # test_axe reads a development package
        # The page is built by the fixture that needs it. Paths are the user's, so is the folder.
        settings = ["-c", os.path.join(ROOT, "pyproject.toml")]
        return _call([*PYTEST, *settings, *args], cwd=None if _names_a_path(args) else ROOT)
    checks = _checks()
    page.build(PYTHON)
    # The checks use one core, so they run beside the tests, and speak after them.
    with tempfile.TemporaryFile() as report, ThreadPoolExecutor() as pool:
        checking = pool.submit(_failures, checks, report)
        failed = _failures({"pytest": [*PYTEST, "-n", "logical", "--dist", "worksteal"]})
        failed += checking.result()
        report.seek(0)
        sys.stdout.buffer.write(report.read())
        sys.stdout.flush()
    return _verdict(failed)


def _names_a_path(args: list[str]) -> bool:
    return any(os.path.exists(arg.partition("::")[0]) for arg in args)


def _node() -> page.Node:
    node = page.Node(PYTHON)
    node.install_packages(dev=True)
    return node


def _checks() -> dict[str, Command]:
    node = _node()
    page.bundle_engine(PYTHON)  # tsc reads the generated files
    return {
        "Ruff": [*RUFF, "check"],
        "Ruff format": [*RUFF, "format", "--check"],
        "Biome": [*node.tool("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
        "Imports": [os.path.join(SCRIPTS, "lint-imports"), "--no-cache", "--no-logo"],
        "Generated types": [*TYPES, "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "tsc": [*node.tool("typescript", "tsc"), "--noEmit", "--project", "web"],
    }


def _formatters() -> dict[str, Command]:
    return {
        "Ruff": [*RUFF, "check", "--fix-only"],
        "Ruff format": [*RUFF, "format"],
        "Generated types": TYPES,
        "Biome": [*_node().tool("@biomejs/biome", "biome"), "check", "--write"],
    }


def _run_all(commands: dict[str, Command]) -> int:
    return _verdict(_failures(commands))


def _failures(commands: dict[str, Command], report: IO[bytes] | None = None) -> list[str]:
    """Run every command, even after one fails, so that one run shows all that is wrong."""
    failed = []
    for name, command in commands.items():
        if report:
            os.write(report.fileno(), f"== {name}\n".encode())
        else:
            say(f"== {name}")
        if _call(command, output=report):
            failed.append(name)
    return failed


def _verdict(failed: list[str]) -> int:
    if failed:
        raise SetupError(f"failed: {', '.join(failed)}")
    return 0


def _call(
    command: Command, cwd: str | None = ROOT, output: IO[bytes] | None = None, **settings: str
) -> int:
    path = os.pathsep.join([SCRIPTS, *os.get_exec_path()])
    env = {**os.environ, "PATH": path, **settings}
    return subprocess.call(command, cwd=cwd, env=env, stdout=output, stderr=output)
