"""Counting solutions, and what singles can prove."""
