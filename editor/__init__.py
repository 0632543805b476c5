"""The board editor and the object-program editor."""
