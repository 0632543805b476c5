"""What work costs from a game's budget, which is refilled at each reading of input.

The budget keeps any world from freezing the game, so only what a world can multiply is counted. Once it
is spent, programs wait for the next tick, and transporters and board edges do nothing.
"""

BUDGET_PER_STEP = 500_000
"""This allows over 3,000 steps of a program for every stat of a full board."""
COLOUR_SEARCH_COST = 30
TILE_CHANGE_COST, TILE_SEARCH_COST, EDGE_CROSSING_COST = 4, 2, 3_000
