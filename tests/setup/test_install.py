"""Installed away from the checkout, `ninelives` serves the game."""

import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.setup.checkouts import UV, copy_checkout, newcomer_env, run
from tests.setup.serving import fetch, served


def clone_of_checkout(folder):
    source = copy_checkout(folder / "source")
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Everything")
    run("git", "clone", source, folder / "clone")
    return folder / "clone"


def test_a_wheel_built_from_the_sdist_of_a_clone(tmp_path, page_file):
    """One build shows that git and the sdist each hold all that a wheel needs."""
    source = clone_of_checkout(tmp_path)
    run(UV, "build", "--python", sys.executable, "--out-dir", tmp_path / "dist", cwd=source)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    [sdist] = (tmp_path / "dist").glob("*.tar.gz")
    with zipfile.ZipFile(wheel) as archive:
        assert all(name.startswith("ninelives") for name in archive.namelist())
    with tarfile.open(sdist) as archive:
        assert not [name for name in archive.getnames() if "node_modules" in name]

    home = tmp_path / "installed"
    run(UV, "venv", "--python", sys.executable, home, cwd=tmp_path)
    run(UV, "pip", "install", "--python", home, wheel, cwd=tmp_path)
    source.rename(tmp_path / "gone")
    program = shutil.which(
        "ninelives", path=home / ("Scripts" if sys.platform == "win32" else "bin")
    )
    with served([program, "--no-browser"], cwd=tmp_path, env=newcomer_env()) as server:
        assert fetch(server.url).body == page_file.read_bytes()
    puzzle = run(program, "generate", "--rules", "deal", "--size", "4", "--level", "easy").stdout
    assert puzzle.count(".") == 16 - 11
    run(program, "print", "--rules", "free", "--output", tmp_path / "booklet.pdf")
    assert (tmp_path / "booklet.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its platform from a setting")
def test_a_system_without_node_is_refused_before_anything_is_compiled(tmp_path):
    source = copy_checkout(tmp_path / "source")
    command = [UV, "build", "--wheel", "--python", sys.executable, source]
    env = newcomer_env() | {"_PYTHON_HOST_PLATFORM": "linux-riscv64"}
    done = subprocess.run(command, capture_output=True, text=True, env=env)
    assert done.returncode != 0
    assert "no ready-made one for this system" in done.stderr
