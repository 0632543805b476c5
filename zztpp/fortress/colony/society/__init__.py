"""What dwarves are to each other, and what comes of it."""
