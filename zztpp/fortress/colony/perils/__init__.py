"""Beasts, thieves, the dead, sickness and fire."""
