"""A worked example and positions to practise on, for each family of techniques."""
