"""Walls, floors and stairs, which are only terrain once they are built."""

from __future__ import annotations

from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import BROOK, OPEN, RAMP

from .kinds import BUILDINGS, FLAT

WALL = BUILDINGS.declare("wall", terrain=terrain.WALL, is_construction=True, footing=(*FLAT, OPEN, RAMP))
STAIR = BUILDINGS.declare("stair", terrain=terrain.STAIR, is_construction=True, footing=(*FLAT, OPEN, RAMP))
FLOOR = BUILDINGS.declare("floor", terrain=terrain.FLOOR, is_construction=True, footing=(OPEN, BROOK))
FORTIFICATION = BUILDINGS.declare(
    "fortification", terrain=terrain.FORTIFICATION, is_construction=True, footing=WALL.footing
)
