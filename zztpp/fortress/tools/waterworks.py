"""A stack of pumps that runs for ever, for the benchmark."""

from __future__ import annotations

from itertools import product

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.buildings.erection import finish
from zztpp.fortress.site.buildings.facing import face
from zztpp.fortress.site.buildings.power.pumps import PUMP
from zztpp.fortress.site.buildings.power.wheels import WATER_WHEEL
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import FLOOR, FULL, OPEN, ROCK


def erect_pump_stack(fort: Fort, x: int, y: int, z: int, levels: int = 3) -> list[Building]:
    """Build a stack with its lowest pump at a place, and return the pumps, lowest first.

    A race runs under it from a spring to a drain, and turns a wheel. The top pump pours down a shaft, back
    into the race. It is all sealed in new rock: from x - 3 to x + 3, y - 1 to y + 1, and z - 2 to z + levels.
    """
    ground = fort.ground

    def at(east: int, up: int) -> int:
        return ground.cell(x + east, y, z + up)

    for east, south, up in product(range(-3, 4), range(-1, 2), range(-2, levels + 1)):
        if not ground.inside(x + east, y + south, z + up):
            raise ValueError("the stack does not fit on the map")
        fort.reshape(at(east, up) + south, ROCK)
    for east in range(-2, 3):
        fort.reshape(at(east, -1), FLOOR)
    for cell in (at(-1, 0), *(at(east, up) for east in (0, 1) for up in range(levels))):
        fort.reshape(cell, OPEN)
    ends = np.array([(at(-2, -1), FULL, FULL), (at(2, -1), 0, 0)], np.int32)
    ground.springs = np.concatenate([ground.springs, ends])
    ground.fill(at(-2, -1), FULL, "sprung")
    finish(fort, fort.buildings.plan(WATER_WHEEL.name, at(-1, 0), [at(-1, 0)]))
    pumps = [finish(fort, fort.buildings.plan(PUMP.name, at(0, up), [at(0, up)])) for up in range(levels)]
    face(pumps[-1], "east")
    return pumps
