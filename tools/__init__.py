"""What build.py runs: set-up, site assembly, checks and benchmarks."""
