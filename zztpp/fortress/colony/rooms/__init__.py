"""Rooms: marking them out, what they are worth, who owns them, and what each kind does."""
