"""Notes, the built-in sound effects, and the PC speaker that plays them."""
