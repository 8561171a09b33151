"""A Minesweeper for the browser. The engine and the solver also run on plain CPython."""
