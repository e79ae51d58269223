"""Run benchmarks and print a Markdown table. The exit status is 1 if a limit is missed."""

import argparse
import importlib
import inspect
import pkgutil
import sys
from contextlib import nullcontext
from pathlib import Path

from benchmarks.support.figures import Figure, table
from benchmarks.support.rig import open_rig
from tools.layout import SetupError
from tools.page import PAGE
from tools.programs import require_chromium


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
    benchmarks = {name: importlib.import_module(f"benchmarks.{name}") for name in names}
    # Only a `measure` that takes a rig needs the page and a browser.
    in_page = [name for name in names if inspect.signature(benchmarks[name].measure).parameters]
    if in_page and not PAGE.exists():
        parser.error("the page is not built; run `python3 run.py build` first")

    if in_page:
        try:
            require_chromium()
        except SetupError as error:
            parser.error(str(error))

    figures: list[Figure] = []
    with open_rig() if in_page else nullcontext() as rig:
        for name, benchmark in benchmarks.items():
            print(f"{name}: {benchmark.__doc__}", file=sys.stderr)
            measured = benchmark.measure(rig) if name in in_page else benchmark.measure()
            # A run takes minutes, so show what there is so far.
            print(table(measured), file=sys.stderr, flush=True)
            figures += measured
        print(f"{rig.describe()}\n\n{table(figures)}" if rig else table(figures))
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
