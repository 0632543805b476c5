"""Automatons, which run ZZT-OOP programs."""
