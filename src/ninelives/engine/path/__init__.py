"""The Path: short stages in chapters, from a first 4×4 to chains and the variants."""
