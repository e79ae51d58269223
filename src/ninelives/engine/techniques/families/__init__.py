"""A module for each family of techniques: their finders, their tellers and their records."""
