"""`run.py browsers`: wins games in the browsers that the test suite does not drive."""
