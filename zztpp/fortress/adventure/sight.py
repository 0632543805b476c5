"""What an adventurer can see."""

from __future__ import annotations

from functools import cache
from itertools import product

from zztpp.fortress import bodies
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import DAM, OUTSIDE
from zztpp.fortress.site.scene import Scene

DAYLIGHT, LAMPLIGHT, BLIND = 20, 9, 1


@cache
def _rays(radius: int) -> list[list[tuple[int, int]]]:
    ends = [end for end in product(range(-radius, radius + 1), repeat=2) if radius in map(abs, end)]
    rays = (
        [(round(x * step / radius), round(y * step / radius)) for step in range(1, radius + 1)]
        for x, y in ends
    )
    return [[(x, y) for x, y in ray if x * x + y * y <= radius * radius + radius] for ray in rays]


def in_sight(scene: Scene, seer: Creature) -> set[int]:
    """On its own level. The sides of a passage are seen along with it."""
    ground, visible = scene.ground, {seer.cell}
    radius = DAYLIGHT if ground.marks[seer.cell] & OUTSIDE else LAMPLIGHT
    for ray in _rays(radius if bodies.share_working(seer.parts, "see") else BLIND):
        for x, y in ray:
            visible.add(cell := seer.cell + x * ground.height + y)
            if DAM[ground.elements[cell]]:
                break
    clear = [cell for cell in visible if not DAM[ground.elements[cell]]]
    return visible.union(
        cell + side for cell in clear for side in ground.sides if DAM[ground.elements[cell + side]]
    )
