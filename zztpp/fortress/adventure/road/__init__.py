"""The way between places."""
