"""What the data files describe: their records, reading and checking them, and gaining new entries."""
