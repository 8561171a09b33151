"""The page: the only code, besides the worker's entry point, that sees the browser."""
