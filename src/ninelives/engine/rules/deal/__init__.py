"""Deal rules: one piece at a time, with lives, timers and cats."""
