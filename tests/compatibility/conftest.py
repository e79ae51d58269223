import json
import subprocess
import sys
from pathlib import Path

import pytest

from tools.page import Node


@pytest.fixture(scope="session")
def audit():
    """Gives what a page uses that Safari 15.0 lacks, and all that is `absent` there."""
    node = Node(sys.executable)
    node.install_packages(dev=True)
    command = [node.program, Path(__file__).with_name("audit.mjs")]
    return lambda html: json.loads(subprocess.check_output(command, input=html.encode()))


@pytest.fixture(scope="session")
def findings(audit, page_file):
    return audit(page_file.read_text("utf-8"))
