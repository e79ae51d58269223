"""python -m tools.record_release CHECKOUT OUTPUT"""

import argparse
import os
import sys
from pathlib import Path

from tools.layout import ROOT
from tools.record_release.samples import write


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.record_release")
    parser.add_argument(
        "checkout", type=Path, help="a checkout of the release, with its page built"
    )
    parser.add_argument("output", type=Path, help="the folder for the samples")
    options = parser.parse_args()
    checkout, output = options.checkout.resolve(), options.output
    sources = checkout / "src"
    if not (sources / "ninelives" / "page").is_dir():
        parser.error(f"{checkout} has no built page. Run `python3 run.py build` there.")

    # Before `ninelives` is imported, so that this process and its commands get the release's.
    sys.path.insert(0, str(sources))
    os.environ["PYTHONPATH"] = str(sources)
    from tools.record_release import browser, commands, games, library, readers

    output.mkdir(parents=True, exist_ok=True)
    write(output / "puzzles.json", library.record_puzzles())
    write(output / "refusals.json", library.record_refusals())
    write(output / "signatures.json", library.signatures())
    write(output / "games.json", games.record())
    write(output / "commands.json", commands.record())
    write(output / "flags.json", {name: commands.flags(name) for name in commands.NAMES})
    write(output / "readers.json", readers.record(checkout))
    if outside := sorted((Path(ROOT).parent / "shared" / "puzzles" / "formats").glob("*")):
        write(output / "readers-outside.json", {it.name: readers.digests(it) for it in outside})
    else:
        print("No outside puzzle files were found, so none were recorded.", file=sys.stderr)
    browser.record(output)


if __name__ == "__main__":
    main()
