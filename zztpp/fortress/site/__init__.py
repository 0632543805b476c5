"""A local map and what is on it, for both the fortress and the adventure."""
