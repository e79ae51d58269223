"""Games in play: actions, rules, cats, notes and saves."""
