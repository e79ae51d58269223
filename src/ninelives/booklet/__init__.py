"""Puzzles on paper and as pictures. Only `contents` can be imported without a font library."""
