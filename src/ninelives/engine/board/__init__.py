"""Boards as data, and their cells as a line of text."""
