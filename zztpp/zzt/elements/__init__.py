"""What each element does when it ticks, is touched or is drawn. Their facts are in ../kinds.py."""

from . import bomb, centipede, conveyor, creatures, items, machines, objects, player, projectiles, terrain

__all__ = [
    "bomb",
    "centipede",
    "conveyor",
    "creatures",
    "items",
    "machines",
    "objects",
    "player",
    "projectiles",
    "terrain",
]
