"""What is new since the first release. docs/development.md says when it may be written."""

import json
from pathlib import Path

DATA = Path(__file__).parents[1] / "data" / "samples-2"


def load(name):
    return json.loads((DATA / f"{name}.json").read_text("utf-8"))
