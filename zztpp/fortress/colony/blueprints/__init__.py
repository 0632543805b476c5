"""Blueprints: copying part of a fortress, and stamping it elsewhere for the dwarves to carry out."""
