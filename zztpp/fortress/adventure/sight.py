"""What an adventurer can see."""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import get_args

import numpy as np

from zztpp.fortress import bodies
from zztpp.fortress.dice import Ints
from zztpp.fortress.site.creatures.shooting import line_of_fire
from zztpp.fortress.site.entities import Creature, Side
from zztpp.fortress.site.map.proximity import STEPS_A_LEVEL
from zztpp.fortress.site.map.terrain import HIDDEN, OUTSIDE, STOPS_SHOTS
from zztpp.fortress.site.scene import Scene

DAYLIGHT, LAMPLIGHT, BLIND = 20, 9, 1
"""How many tiles one sees under the sky, indoors, and without eyes."""
OPAQUE = np.array([bool(STOPS_SHOTS[element]) for element in range(len(STOPS_SHOTS))])


@cache
def _rays(radius: int, height: int) -> Ints:
    """Return lines of steps from the middle of a circle, enough to cover it. A short one repeats its end."""
    rays = []
    for end_x, end_y in (
        end for end in product(range(-radius, radius + 1), repeat=2) if radius in map(abs, end)
    ):
        line = [(round(end_x * step / radius), round(end_y * step / radius)) for step in range(1, radius + 1)]
        ray = [x * height + y for x, y in line if x * x + y * y <= radius * radius + radius]
        rays.append(ray + ray[-1:] * (radius - len(ray)))
    return np.array(rays)


def _radius(scene: Scene, viewer: Creature) -> int:
    if not bodies.share_working(viewer.parts, "see"):
        return BLIND
    return DAYLIGHT if scene.ground.marks[viewer.cell] & OUTSIDE else LAMPLIGHT


def in_sight(scene: Scene, viewer: Creature) -> set[int]:
    """Return the cells that a creature sees: on its own level, and at the far end of a stair or a ramp.

    A passage's walls are seen along with it.
    """
    ground = scene.ground
    elements = np.frombuffer(ground.elements, np.uint8)
    cells = viewer.cell + _rays(_radius(scene, viewer), ground.height)
    # The rim of the map stops every ray, so it does not matter what is looked up beyond it.
    stops = OPAQUE[elements.take(cells, mode="clip")]
    is_reached = np.cumsum(stops, axis=1) - stops == 0
    first = cells.min()  # Many rays cross each cell, and counting is the quickest way to have it once.
    clear = np.append(np.flatnonzero(np.bincount(cells[is_reached & ~stops] - first)) + first, viewer.cell)
    beside = (clear[:, None] + ground.sides).ravel()
    walls = np.append(beside[OPAQUE[elements[beside]]], cells[is_reached & stops])
    return {*clear.tolist(), *walls.tolist(), *ground.neighbours(viewer.cell)}


def creatures_in_sight(scene: Scene, viewer: Creature, visible: set[int] | None = None) -> list[Creature]:
    """List the others that a creature sees, nearest first.

    On another level it sees whom it could shoot, and one who has shot at it out of the dark is seen too.
    `visible` saves working out `in_sight` again.
    """
    radius, visible = _radius(scene, viewer), visible or in_sight(scene, viewer)

    def is_seen_beyond(other: Creature) -> bool:
        across, down = other.x - viewer.x, other.y - viewer.y
        is_on_another_level = other.z != viewer.z and across * across + down * down <= radius * radius
        if not (is_on_another_level or other.id == viewer.attacker):
            return False
        return not scene.ground.marks[other.cell] & HIDDEN and bool(
            line_of_fire(scene, viewer.cell, other.cell)
        )

    near = scene.creatures.crowd.near(viewer, get_args(Side), radius * 3 // 2 + STEPS_A_LEVEL)
    return [other for other in near if other.cell in visible or is_seen_beyond(other)]
