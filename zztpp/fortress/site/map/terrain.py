"""The element table of a site, and the bits of its other planes."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.tiles import Element, ElementTable
from zztpp.tiles.cp437 import GLYPHS

OPEN, EDGE, ROCK, SOIL, VEIN, WALL, FLOOR, GRASS, STAIR, RAMP, TREE, SHRUB, BROOK = range(13)
DOOR, LOCKED_DOOR, SHUT_GATE, OPEN_GATE = range(13, 17)

# The fluid plane: a depth, and what it is if not water.
DEPTH, MAGMA, ICE = 7, 8, 16
FULL, DEEP = 7, 4
"""From DEEP, water stops a walker and ice is a wall."""

# The marks plane.
HIDDEN, OUTSIDE, STIRRED, STATIC, MUD, LADEN, WORKED = (1 << bit for bit in range(7))
"""STIRRED tiles are visited by the next fluid step; items lie on LADEN ones; a miner dug WORKED ones."""


@dataclass(frozen=True)
class Terrain(Element):
    solid: bool = False
    """It can be mined, and stood on top of."""
    dam: bool = False
    """It holds no fluid, and blocks sight."""
    porous: bool = False
    """Fluid and daylight go down through it."""


def _terrain(element: int, name: str, glyph: str, *facts: str) -> Terrain:
    return Terrain(element, name, GLYPHS.index(glyph), **dict.fromkeys(facts, True))


_EDGE = _terrain(EDGE, "edge of the site", " ", "solid", "dam")
TERRAIN = ElementTable(
    [
        _terrain(OPEN, "open space", " ", "porous"),
        _EDGE,
        _terrain(ROCK, "rock", "▓", "solid", "dam"),
        _terrain(SOIL, "soil", "▒", "solid", "dam"),
        _terrain(VEIN, "vein", "£", "solid", "dam"),
        _terrain(WALL, "wall", "█", "solid", "dam"),
        _terrain(FLOOR, "floor", "·", "walkable"),
        _terrain(GRASS, "grass", ",", "walkable"),
        _terrain(STAIR, "stair", "X", "walkable"),
        _terrain(RAMP, "ramp", "▲", "walkable"),
        _terrain(TREE, "tree", "♠", "dam"),
        _terrain(SHRUB, "shrub", '"', "walkable"),
        _terrain(BROOK, "stepping stones", "~", "walkable", "porous"),
        _terrain(DOOR, "door", "┼", "walkable", "dam"),
        _terrain(LOCKED_DOOR, "door, locked", "╪", "dam"),
        _terrain(SHUT_GATE, "floodgate, shut", "╬", "dam"),
        _terrain(OPEN_GATE, "floodgate, open", "∩", "walkable"),
    ],
    _EDGE,
)
WALKABLE = TERRAIN.column(lambda terrain: terrain.walkable)
SOLID = TERRAIN.column(lambda terrain: terrain.solid)
DAM = TERRAIN.column(lambda terrain: terrain.dam)
POROUS = TERRAIN.column(lambda terrain: terrain.porous)
