"""The Coach, proofs, reviews, lessons and ghosts."""
