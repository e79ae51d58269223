"""From a seed to a puzzle: filling a board, then digging clues out of it."""
