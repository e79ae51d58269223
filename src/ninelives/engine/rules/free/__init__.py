"""Free rules: any value in any empty cell, for good."""
