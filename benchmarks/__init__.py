"""Benchmarks of the built page. Each module here is one: it has a docstring and `measure(rig)`."""
