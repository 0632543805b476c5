"""The caverns."""
