"""Turning parts of a board, laying out text, and making pictures into tiles. None of it knows a screen."""
