"""The adventure game: one wanderer, turn by turn, in the same world."""
