"""The data of a run, which the data of all games includes. Its rules are in `engine.run`."""
