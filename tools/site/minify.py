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
    """A script or a style sheet. Those of ours have their imports and pictures put inside."""
    mode = "alone" if path.is_relative_to(NODE_MODULES) else "bundle"
    command = ["node", "-e", _ESBUILD, str(path), mode]
    return subprocess.check_output(command, cwd=NODE_MODULES.parent, encoding="utf-8").strip()
