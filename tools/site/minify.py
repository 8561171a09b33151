"""Bundles and minifies with esbuild."""

import json
import subprocess
from pathlib import Path

from ..paths import NODE_MODULES

# Its API, as its command is a script on some systems and a binary on others.
_ESBUILD = """
const [entry, options] = process.argv.slice(1);
const { outputFiles } = require("esbuild").buildSync({
  entryPoints: [entry], minify: true, write: false, charset: "utf8",
  loader: { ".svg": "dataurl" }, logLevel: "error", ...JSON.parse(options),
});
process.stdout.write(outputFiles[0].contents);
"""


def minified(path: Path, bundle: bool = True, **options: object) -> str:
    """A script or a style sheet, with its imports and pictures put inside unless not `bundle`."""
    command = ["node", "-e", _ESBUILD, str(path), json.dumps({"bundle": bundle} | options)]
    return subprocess.check_output(command, cwd=NODE_MODULES.parent, encoding="utf-8").strip()
