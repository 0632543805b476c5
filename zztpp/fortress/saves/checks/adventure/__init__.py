"""The checks on a stored adventure."""
