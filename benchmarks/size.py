"""The size of the single file."""

import gzip

from benchmarks.support.figures import Figure
from benchmarks.support.rig import Rig


def measure(rig: Rig) -> list[Figure]:
    page = (rig.folder / "index.html").read_bytes()
    return [
        Figure("Single file", len(page) / 1000, "KB"),
        Figure("Single file, gzipped", len(gzip.compress(page)) / 1000, "KB", limit=750),
    ]
