"""python -m tools.site OUT RUNTIME ADDRESS"""

import sys
from pathlib import Path

from minesweeper.export import ExportError, write_site

from .assemble import assemble

out, runtime, address = sys.argv[1:]
try:
    write_site(assemble(runtime, address), Path(out))
except (ExportError, OSError) as error:
    sys.exit(str(error))
print(f"Built {out} on {runtime}")
