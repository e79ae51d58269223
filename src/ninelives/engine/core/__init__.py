"""What every part needs: refusals, long work, bit masks, seeds and random streams."""
