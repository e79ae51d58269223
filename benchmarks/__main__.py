"""Measure the built page and print a Markdown table. The exit status is 1 if a limit is missed."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from benchmarks.support.figures import Figure, table
from benchmarks.support.rig import open_rig
from tools.page import PAGE


def main() -> int:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    known = [
        module.name for module in modules if not module.ispkg and not module.name.startswith("_")
    ]
    parser = argparse.ArgumentParser(prog="python3 run.py bench", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"{', '.join(known)} (default: all)"
    )
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]!r}; choose from {', '.join(known)}")
    if not PAGE.exists():
        parser.error("the page is not built; run `python3 run.py build` first")

    figures: list[Figure] = []
    with open_rig() as rig:
        for name in names:
            benchmark = importlib.import_module(f"benchmarks.{name}")
            print(f"{name}: {benchmark.__doc__}", file=sys.stderr)
            measured = benchmark.measure(rig)
            # A run takes minutes, so show what there is so far.
            print(table(measured), file=sys.stderr, flush=True)
            figures += measured
        print(f"{rig.describe()}\n\n{table(figures)}")
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
