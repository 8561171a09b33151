"""The ways in: the start screen and its panels, and the address."""
