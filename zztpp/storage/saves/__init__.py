"""Saved games and high scores of ZZT worlds."""
