"""The companions who travel with an adventurer."""
