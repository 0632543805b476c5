"""The fortress's rank."""
