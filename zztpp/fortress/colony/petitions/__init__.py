"""Petitions: the decisions that are put to the player, what each choice costs, and what comes of it later."""
