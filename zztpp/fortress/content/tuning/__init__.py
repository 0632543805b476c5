"""The sections of tuning.toml, and the tables that belong to one part of the game."""
