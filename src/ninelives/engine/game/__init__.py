"""A game: what it is, its puzzle and its log."""
