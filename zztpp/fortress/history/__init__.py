"""History: actors with motives, what they did, and how it is told."""
