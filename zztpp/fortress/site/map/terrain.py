"""The element table of a site, and the bits of its other planes."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.tiles import Element, ElementTable
from zztpp.tiles.cp437 import GLYPHS

OPEN, EDGE, ROCK, SOIL, VEIN, WALL, FLOOR, GRASS, STAIR, RAMP, TREE, SHRUB, BROOK = range(13)
DOOR, LOCKED_DOOR, SHUT_GATE, OPEN_GATE = range(13, 17)
FORTIFICATION, BRIDGE, RAISED_BRIDGE, FLOOR_GRATE, WALL_GRATE, PUMP = range(17, 23)
HATCH, STAIR_HATCH, LOCKED_HATCH = range(23, 26)

# A byte of the fluid plane has the depth in its low bits, and a bit each for magma and ice.
DEPTH, MAGMA, ICE = 7, 8, 16
FULL, DEEP = 7, 4
"""From a depth of DEEP, water stops a walker and ice is a wall. DEEP is one bit, so it is also a mask."""

# The bits of the marks plane.
HIDDEN = 1
"""Nobody has seen the tile yet."""
OUTSIDE = 2
"""It is under the open sky."""
STIRRED = 4
"""The next step of the fluids will visit it."""
STATIC = 8
"""It is in a full body of water that pressure has found no way out of."""
MUD = 16
LADEN = 32
"""Items lie on it."""
WORKED = 64
"""A miner dug it."""


@dataclass(frozen=True)
class Terrain(Element):
    solid: bool = False
    """It can be mined, and stood on top of."""
    dam: bool = False
    """It holds no fluid, and blocks sight."""
    porous: bool = False
    """Fluid and daylight go down through it."""
    barred: bool = False
    """Fluid goes through it, but no creature or item."""
    loopholed: bool = False
    """Though it is a dam, shots and sight go through it."""
    leads_up: bool = False
    leads_down: bool = False
    """A walker can climb between a tile that leads up and one over it that leads down."""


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
        _terrain(STAIR, "stair", "X", "walkable", "leads_up", "leads_down"),
        _terrain(RAMP, "ramp", "▲", "walkable"),
        _terrain(TREE, "tree", "♠", "dam"),
        _terrain(SHRUB, "shrub", '"', "walkable"),
        _terrain(BROOK, "stepping stones", "~", "walkable", "porous"),
        _terrain(DOOR, "door", "┼", "walkable", "dam"),
        _terrain(LOCKED_DOOR, "door, locked", "╪", "dam"),
        _terrain(SHUT_GATE, "floodgate, shut", "╬", "dam"),
        _terrain(OPEN_GATE, "floodgate, open", "∩", "walkable"),
        _terrain(FORTIFICATION, "fortification", "╫", "solid", "dam", "loopholed"),
        _terrain(BRIDGE, "drawbridge, lowered", "═", "walkable"),
        _terrain(RAISED_BRIDGE, "drawbridge, raised", "█", "dam"),
        _terrain(FLOOR_GRATE, "grate over a hole", "#", "walkable", "porous"),
        _terrain(WALL_GRATE, "grate", "#", "barred"),
        _terrain(PUMP, "pump", "Ç", "dam"),
        _terrain(HATCH, "hatch", "¢", "walkable"),
        _terrain(STAIR_HATCH, "hatch on a stair", "¢", "walkable", "leads_up", "leads_down"),
        _terrain(LOCKED_HATCH, "hatch, locked", "¢", "walkable", "leads_up"),
    ],
    _EDGE,
)
WALKABLE = TERRAIN.column(lambda terrain: terrain.walkable)
SOLID = TERRAIN.column(lambda terrain: terrain.solid)
DAM = TERRAIN.column(lambda terrain: terrain.dam)
POROUS = TERRAIN.column(lambda terrain: terrain.porous)
LEADS_UP = TERRAIN.column(lambda terrain: terrain.leads_up)
LEADS_DOWN = TERRAIN.column(lambda terrain: terrain.leads_down)
STOPS_SHOTS = TERRAIN.column(lambda terrain: terrain.dam and not terrain.loopholed)
STOPS_BODIES = TERRAIN.column(lambda terrain: terrain.dam or terrain.barred)
"""Nothing can fly, swim or be washed into it."""
