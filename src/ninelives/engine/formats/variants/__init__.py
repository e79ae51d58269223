"""Decoders of other programs' variant puzzles: each from text to a board's definition and clues."""
