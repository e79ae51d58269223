"""Sudoku's puzzles, in half-turn symmetry. As part of generator 1, a seed's never changes."""
