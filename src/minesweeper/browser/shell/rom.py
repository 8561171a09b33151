"""On MicroPython, index.html runs this first. It imports the core archive's modules from memory.

Through the usual file system, the bytecode is copied in small pieces, each by a call to JavaScript.
"""

import os
import sys

import vfs

if "pyscript" in sys.modules:
    raise RuntimeError("PyScript ran its preamble, so loading.js no longer replaces its runAsync")

# The bytecode runs in place, so the image must stay referenced.
with open("core.romfs", "rb") as file:
    image = file.read(os.stat("core.romfs")[6])

[(disk, _)] = vfs.mount()
vfs.umount("/")
vfs.mount(vfs.VfsRom(image), "/")
try:
    __import__("minesweeper.browser.main")
finally:
    vfs.umount("/")
    vfs.mount(disk, "/")
