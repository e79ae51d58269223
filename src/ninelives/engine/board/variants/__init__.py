"""What each variant adds to a board. `naming` joins them."""
