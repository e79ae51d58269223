"""Jigsaw: regions of any shape take the place of the boxes."""

from __future__ import annotations


def in_reading_order(regions: list[int]) -> list[int]:
    """The same regions, numbered from 0 in the order of their first cells."""
    seen: list[int] = []
    for region in regions:
        if region not in seen:
            seen.append(region)
    return [seen.index(region) for region in regions]
