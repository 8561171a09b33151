"""Measures every speed, size and memory target: python build.py bench"""
