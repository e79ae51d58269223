#!/usr/bin/env python3
"""Set Nine Lives up, then run it.

python3 run.py [ARGS]    play, or run any `ninelives` command (see --help)
python3 run.py test      all checks and tests; also: check, format, build, bench, browsers
"""

import sys

# Old interpreters must be able to parse this file, so the work is in tools/.
if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        found = sys.version.split()[0]
        sys.exit("Nine Lives needs Python 3.11 or later, and this is Python " + found + ".")

    from tools.launch import main

    sys.exit(main(sys.argv[1:]))
