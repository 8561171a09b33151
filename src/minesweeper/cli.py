"""The installed `minesweeper` command. CPython only."""

import argparse
import sys
from pathlib import Path

from .export import ExportError, read_site, write_site
from .server import serve

SITE = Path(__file__).parent / "site"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="minesweeper", description="Play Minesweeper in a browser."
    )
    parser.add_argument("--port", type=int, help="the port (default 8000, or a free one)")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    commands = parser.add_subparsers(dest="command")
    export = commands.add_parser("export", help="copy the site to a folder, for any static host")
    export.add_argument("folder", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    if not SITE.is_dir():
        sys.exit("This copy has no built site. In a checkout, run: python build.py serve")
    if arguments.command is None:
        serve(SITE, arguments.port, open_browser=not arguments.no_open)
        return
    try:
        write_site(read_site(SITE), arguments.folder)
    except (ExportError, OSError) as error:
        sys.exit(str(error))
    print(f"The site is in {arguments.folder}")
