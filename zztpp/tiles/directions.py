"""Directions, as steps in x and y. North is up the screen."""

Direction = tuple[int, int]

NORTH, SOUTH, WEST, EAST, IDLE = (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)
SIDES: tuple[Direction, ...] = (NORTH, SOUTH, WEST, EAST)
"""This is the order of a board's exits, and also the order in which rules look around."""
SIDE_NAMES = "North", "South", "West", "East"
