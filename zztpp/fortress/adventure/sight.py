"""What an adventurer can see."""

from __future__ import annotations

from functools import cache
from itertools import product

from zztpp.fortress import bodies
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import OUTSIDE, STOPS_SHOTS
from zztpp.fortress.site.scene import Scene

DAYLIGHT, LAMPLIGHT, BLIND = 20, 9, 1
"""How many tiles one sees under the sky, indoors, and without eyes."""


@cache
def _rays(radius: int) -> list[list[tuple[int, int]]]:
    """Return lines of offsets from the middle of a circle, enough to cover all of it."""
    square = product(range(-radius, radius + 1), repeat=2)
    rays = []
    for end_x, end_y in (end for end in square if radius in map(abs, end)):
        line = [(round(end_x * step / radius), round(end_y * step / radius)) for step in range(1, radius + 1)]
        rays.append([(x, y) for x, y in line if x * x + y * y <= radius * radius + radius])
    return rays


def in_sight(scene: Scene, viewer: Creature) -> set[int]:
    """Return the cells that a creature sees on its own level. A passage's walls are seen along with it."""
    ground = scene.ground
    radius = DAYLIGHT if ground.marks[viewer.cell] & OUTSIDE else LAMPLIGHT
    if not bodies.share_working(viewer.parts, "see"):
        radius = BLIND
    visible = {viewer.cell}
    for ray in _rays(radius):
        for x, y in ray:
            cell = viewer.cell + x * ground.height + y
            visible.add(cell)
            if STOPS_SHOTS[ground.elements[cell]]:
                break
    clear = [cell for cell in visible if not STOPS_SHOTS[ground.elements[cell]]]
    walls = (
        cell + side for cell in clear for side in ground.sides if STOPS_SHOTS[ground.elements[cell + side]]
    )
    return visible.union(walls)
