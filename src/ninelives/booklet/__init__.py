"""Puzzles on paper. Only `contents` can be imported without loading fpdf2."""
