"""A dragon: its approach, how it gets about, and what it does at the fortress."""
