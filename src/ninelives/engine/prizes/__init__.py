"""Achievements: one table of conditions, over facts that the page hands in."""
