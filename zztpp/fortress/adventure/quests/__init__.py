"""What people ask of an adventurer."""
