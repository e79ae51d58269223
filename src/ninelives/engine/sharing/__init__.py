"""Codes that carry a game to a friend, and the ghosts in them."""
