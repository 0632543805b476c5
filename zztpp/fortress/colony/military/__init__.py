"""Squads, the refuge and prisoners."""
