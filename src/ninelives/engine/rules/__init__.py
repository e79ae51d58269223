"""The sets of rules, one folder each."""
