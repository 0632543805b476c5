"""The checks on a stored site, a module for each part of the game."""
