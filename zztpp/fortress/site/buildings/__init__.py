"""The table of buildings, and what each machine does."""
