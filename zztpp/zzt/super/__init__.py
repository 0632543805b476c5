"""What only Super ZZT 2.0 has. ruleset.py gathers it."""
