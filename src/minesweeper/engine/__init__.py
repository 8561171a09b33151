"""The rules of the game, and nothing else.

cell    an index, row * cols + col
grid    a board's shape: rows, columns and who neighbours whom
board   a grid with its mines laid
layout  a board as text: rows of `*` (mine) and `.` (safe)
view    what the player sees, as text: rows of `?` (covered) and `0` to `8`
move    (milliseconds on the game clock, kind, cell)
record  a board and its moves; the one description of a game
"""
