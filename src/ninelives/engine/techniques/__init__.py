"""Human techniques: a grid of candidates, the steps found on it, and the ladder of them all."""
