"""What sets up, builds and checks a checkout. Nothing here is part of the wheel."""
