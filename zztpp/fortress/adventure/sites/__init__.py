"""The places that history made: towns, caves, lairs, towers and tombs."""
