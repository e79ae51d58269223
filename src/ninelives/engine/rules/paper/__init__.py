"""Paper rules: enter, overwrite and erase freely, and be told only what you ask."""
