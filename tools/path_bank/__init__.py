"""Finding the puzzles of the Path."""
