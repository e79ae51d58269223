"""Generator 1. It is released, so the puzzle behind a seed never changes."""
