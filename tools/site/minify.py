"""Bundles and minifies with esbuild."""

import subprocess
from pathlib import Path

from ..paths import NODE_MODULES

# Its API, as its command is a script on some systems and a binary on others.
_ESBUILD = """
const [entry, bundle] = process.argv.slice(1);
const { outputFiles } = require("esbuild").buildSync({
  entryPoints: [entry], bundle: bundle === "bundle", minify: true, write: false, charset: "utf8",
  loader: { ".svg": "dataurl" }, logLevel: "error",
});
process.stdout.write(outputFiles[0].contents);
"""


def minified(path: Path) -> str:
    """A script, or a style sheet with its imports and pictures inside."""
    command = ["node", "-e", _ESBUILD, str(path), "bundle" if path.suffix == ".css" else "alone"]
    return subprocess.check_output(command, cwd=NODE_MODULES.parent, encoding="utf-8").strip()
