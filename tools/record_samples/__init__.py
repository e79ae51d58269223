"""Writes tests/data/samples-2. See "Samples for the second release" in docs/development.md."""
