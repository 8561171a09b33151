"""Hints, chances, verdicts and the analysis."""
