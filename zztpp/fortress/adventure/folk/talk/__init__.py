"""What people say to an adventurer: what they can know, and how they put it."""
