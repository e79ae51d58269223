"""Help for a player: the next step, why a hint is right, and the review of a finished game."""
