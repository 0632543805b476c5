"""A fortress as a true ZZT 3.2 world."""
