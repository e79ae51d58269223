"""The variants' puzzles. As part of generator 1, a seed's never changes."""
