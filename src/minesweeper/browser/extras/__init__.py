"""The features that load on first use; see `features.py`."""
