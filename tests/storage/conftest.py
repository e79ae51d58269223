import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.device import Device
from tools.page import Node


@pytest.fixture(scope="session")
def device(page_file):
    """The page is built first, because the model imports its catalogue."""
    command = [Node(sys.executable).program, Path(__file__).with_name("host.mjs")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=os.environ | {"TZ": "UTC"}, **pipes) as process:
        yield Device(process)
