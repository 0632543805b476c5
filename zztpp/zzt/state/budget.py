"""A bound on the work between two readings of input, so that no world can freeze the game.

The unit is about one step of a program. Only what a world can multiply is counted. Once the effort is
spent, programs wait for the next tick, and transporters and board edges do nothing.
"""

EFFORT_PER_STEP = 500_000
"""Over 3,000 steps for every stat of a full board."""
TILE_CHANGED, TILE_SEARCHED, EDGE_CROSSED = 4, 2, 3_000
TEXT_BYTES_PER_UNIT = 8
"""Zapping or restoring a label searches and copies the whole program."""
