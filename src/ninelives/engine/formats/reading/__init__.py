"""Puzzles from and to text."""
