"""Statistics, the history, files and backups."""
