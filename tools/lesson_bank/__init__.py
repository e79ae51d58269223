"""Find and keep the positions and whole puzzles of the lessons. `tools.lessons` runs it."""
