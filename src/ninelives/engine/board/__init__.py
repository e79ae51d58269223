"""Geometry, seeds, random streams, singles and the solver."""
