"""Puzzles whose clues have half-turn symmetry: the recipes that generator 1 used to refuse."""
