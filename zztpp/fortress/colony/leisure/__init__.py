"""What dwarves do with their free time."""
