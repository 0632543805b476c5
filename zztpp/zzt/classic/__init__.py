"""What only ZZT 3.2 has. ruleset.py gathers it, and another game is a folder like this one."""
