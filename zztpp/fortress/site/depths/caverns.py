"""What grows in the caverns, and their pools.

None of it is made with the map. It is added when the depths are first reached, so a stored map gains it too.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from zztpp.fortress.dice import Ints
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.strata import CAVERN_LEVEL, LOWEST_SURFACE, STREAM_DEPTH
from zztpp.fortress.site.map.terrain import (
    FLOOR,
    HIDDEN,
    LADEN,
    MUD,
    OPEN,
    OUTSIDE,
    ROCK,
    SHRUB,
    TREE,
    VEIN,
    WORKED,
)
from zztpp.fortress.site.scene import Scene

TRIES_A_GROWTH, TRIES_A_POOL = 4, 200
ROOM_FOR_A_SPIDER = 4
"""A new web is at most this many tiles from a spider, along each axis."""


class Growth(NamedTuple):
    element: int
    materials: list[str]
    tiles_each: int


def has_depths(scene: Scene) -> bool:
    """A drawn map has none."""
    return scene.site is not None and scene.ground.depth > LOWEST_SURFACE


def level_of(ground: Ground, z: int) -> slice:
    """Return where a level lies in a plane."""
    return slice(z * ground.up, (z + 1) * ground.up)


def wild_floor(ground: Ground, hidden: bool | None = None) -> Ints:
    """List the cells of the caverns' own floor: all, or only those that are or are not hidden."""
    marks = ground.planes.marks[level_of(ground, CAVERN_LEVEL)]
    is_wild = marks & (MUD | WORKED | OUTSIDE) == MUD
    if hidden is not None:
        is_wild &= (marks & HIDDEN > 0) == hidden
    return np.flatnonzero(is_wild) + CAVERN_LEVEL * ground.up


def is_cavern(ground: Ground, cell: int) -> bool:
    return cell // ground.up == CAVERN_LEVEL and ground.marks[cell] & (MUD | WORKED | OUTSIDE) == MUD


def silks(scene: Scene) -> list[str]:
    return [name for name in scene.raws.of_family("fibre", deep=True) if name not in scene.raws.plants]


def is_web(scene: Scene, cell: int) -> bool:
    """A web is a shrub of silk, so that it is gathered, burnt and built over as a shrub is."""
    return scene.ground.elements[cell] == SHRUB and scene.ground.material(cell) in silks(scene)


def around(ground: Ground, cell: int, reach: int = 1) -> list[int]:
    """List the cells of a square on one level, as far as it is on the map."""
    x, y, z = ground.place_of(cell)
    span = range(-reach, reach + 1)
    return [ground.cell(x + u, y + v, z) for u in span for v in span if ground.inside(x + u, y + v, z)]


def _is_bare(scene: Scene, cell: int) -> bool:
    ground = scene.ground
    is_used = cell in scene.buildings.at or cell in scene.finishes or cell in scene.creatures.crowd.on
    is_covered = ground.elements[cell] != FLOOR or ground.fluid[cell] or ground.marks[cell] & LADEN
    return is_cavern(ground, cell) and not is_used and not is_covered


def _is_clearing(scene: Scene, cell: int, reach: int = 1) -> bool:
    """What is put in the middle of a clearing cannot bar any way."""
    cells = around(scene.ground, cell, reach)
    return len(cells) == (2 * reach + 1) ** 2 and all(_is_bare(scene, one) for one in cells)


def plants(scene: Scene) -> list[Growth]:
    raws, tuning = scene.raws, scene.raws.tuning.depths
    return [
        Growth(TREE, raws.of_family("wood", deep=True), tuning.tiles_a_tree),
        Growth(SHRUB, raws.of_family("crop", deep=True), tuning.tiles_a_shrub),
    ]


def webs(scene: Scene) -> Growth:
    return Growth(SHRUB, silks(scene), scene.raws.tuning.depths.tiles_a_web)


def growing(scene: Scene, floor: Ints, growth: Growth) -> list[int]:
    """List the cells of a floor that have a growth on them."""
    ground, numbers = scene.ground, [scene.raws.material_numbers.index(one) for one in growth.materials]
    is_of_it = np.isin(np.frombuffer(ground.materials, np.uint8)[floor], numbers)
    cells: list[int] = floor[is_of_it & (ground.planes.elements[floor] == growth.element)].tolist()
    return cells


def grow(
    scene: Scene, floor: Ints, growth: Growth, percent: int = 100, near: list[int] | None = None
) -> None:
    """Make good a percentage of what a floor lacks of a growth: anywhere on it, or `near` some cells."""
    dice = scene.dice
    missing = len(floor) / growth.tiles_each - len(growing(scene, floor, growth))
    if missing <= 0 or not growth.materials or near == []:
        return
    places = [one for cell in near or () for one in around(scene.ground, cell, ROOM_FOR_A_SPIDER)]
    places = places or floor.tolist()
    for _ in range(int(missing * percent / 100 + dice.fraction())):
        tries = (dice.pick(places) for _ in range(TRIES_A_GROWTH))
        has_room = _is_clearing if growth.element == TREE else _is_bare
        if cell := next((one for one in tries if has_room(scene, one)), 0):
            scene.ground.set(cell, growth.element, dice.pick(growth.materials))


def _add_pool(scene: Scene, cell: int) -> bool:
    """Sink a pool with a spring in it, if the rock under it is whole and nobody has seen it."""
    ground, bed = scene.ground, cell - scene.ground.up
    rock = [*around(ground, bed, 2), *around(ground, bed - ground.up)]
    is_tight = all(ground.elements[one] in (ROCK, VEIN) and ground.marks[one] & HIDDEN for one in rock)
    if not is_tight or not _is_clearing(scene, cell, 2):
        return False
    for one in around(ground, bed):
        ground.set(one, FLOOR)
        ground.fill(one, STREAM_DEPTH, "sprung")
        ground.set(one + ground.up, OPEN)
    ground.springs = np.vstack([ground.springs, np.array([[bed, STREAM_DEPTH, STREAM_DEPTH]], np.int32)])
    if not ground.marks[cell] & HIDDEN:
        ground.reveal(cell)
        ground.reveal(bed)
    return True


def add_pools(scene: Scene) -> None:
    """Give a pool to each cavern that is large enough, and has no water yet."""
    ground, floor = scene.ground, wild_floor(scene.ground)
    components = ground.planes.components[floor]
    over_water = ground.planes.fluid[(floor - ground.up)[:, None] + ground.planes.sides].any(axis=1)
    watered = {0, *components[over_water].tolist()}
    for component in dict.fromkeys(components.tolist()):
        cells = floor[components == component].tolist()
        if component not in watered and len(cells) >= scene.raws.tuning.depths.least_tiles_for_a_pool:
            any(_add_pool(scene, cell) for cell in scene.dice.shuffled(cells)[:TRIES_A_POOL])


def stock_caverns(scene: Scene) -> None:
    add_pools(scene)
    floor = wild_floor(scene.ground)
    for growth in (*plants(scene), webs(scene)):
        grow(scene, floor, growth)
