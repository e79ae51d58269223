"""The manual's examples are true."""

import doctest
from pathlib import Path


def test_the_python_api_page():
    page = Path(__file__).parents[2] / "docs" / "python-api.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted
