"""python -m tools.record_samples [PART ...]"""

import argparse
from pathlib import Path

from tools.layout import ROOT
from tools.record_release.samples import write
from tools.record_samples import games, page, tables

FOLDER = Path(ROOT) / "tests" / "data" / "samples-2"


def main() -> None:
    files = {"games": games.record, **tables.TABLES}
    known = [*files, "page"]
    parser = argparse.ArgumentParser(prog="python -m tools.record_samples")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(known)}; all by default")
    parts = parser.parse_args().parts or known
    if unknown := set(parts) - set(known):
        parser.error(f"there is no part {min(unknown)}. The parts are {', '.join(known)}.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for part in parts:
        if part == "page":
            page.record(FOLDER)
        else:
            write(FOLDER / f"{part}.json", files[part]())


if __name__ == "__main__":
    main()
