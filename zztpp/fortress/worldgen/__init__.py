"""The world's geography, and how it is generated."""
