"""Every rule of the game: pure Python that runs unchanged on CPython and MicroPython."""
