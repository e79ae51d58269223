"""The run: nine lives for one series of dealt boards."""
