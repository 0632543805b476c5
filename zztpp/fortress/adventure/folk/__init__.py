"""The people whom an adventurer meets."""
