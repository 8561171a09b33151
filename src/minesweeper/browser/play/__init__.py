"""The game being played, its ending, and sharing it."""
