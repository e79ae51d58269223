"""Puzzles made to order. They follow the ladder, so a seed's puzzle may change with it."""
