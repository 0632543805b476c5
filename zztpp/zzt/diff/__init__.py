"""Comparing worlds and saves by meaning, and searching for the run that reaches a save."""
