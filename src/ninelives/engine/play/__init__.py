"""Games in play: actions, rules, cats and saves."""
