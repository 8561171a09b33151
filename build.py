"""Build, serve, test or measure the game. Run with --help for the commands."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (the point is to tell an older Python)
    sys.exit("Python 3.11 or later is needed.")

from tools.commands import main

if __name__ == "__main__":
    main()
