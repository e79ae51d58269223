"""Saves, codes, and the puzzle files that people bring."""
