"""The lodes of the rarest metal, which lie against the holes and over the magma."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.site.buildings.holes import HOLE
from zztpp.fortress.site.map.strata import MAGMA_LEVEL
from zztpp.fortress.site.map.terrain import HIDDEN, MAGMA, ROCK, VEIN
from zztpp.fortress.site.scene import Scene

from .caverns import around, level_of

FEWEST_LODES, LODE_REACH = 2, 2


def deep_metals(scene: Scene) -> list[str]:
    return scene.raws.of_family("metal", deep=True)


def _holes(scene: Scene) -> list[int]:
    return sorted(hole.cell for hole in scene.buildings.built(HOLE.name))


def _places(scene: Scene, count: int) -> list[int]:
    """The holes come first. Where there is no magma, the deepest rock will do."""
    ground, level = scene.ground, level_of(scene.ground, MAGMA_LEVEL + 1)
    is_rock = (ground.planes.elements[level] == ROCK) & (ground.planes.marks[level] & HIDDEN > 0)
    over_magma = is_rock & (ground.planes.fluid[level_of(ground, MAGMA_LEVEL)] & MAGMA > 0)
    cells = (np.flatnonzero(over_magma if over_magma.any() else is_rock) + level.start).tolist()
    places = _holes(scene)[: count // 2]
    return places + [scene.dice.pick(cells) for _ in range(count - len(places)) if cells]


def lay_lodes(scene: Scene) -> list[int]:
    """Lay the lodes in rock that nobody has seen, unless the map has had them. Returns a tile of each.

    That tile is revealed, so that the player knows where to dig.
    """
    ground, tuning, metals = scene.ground, scene.raws.tuning.depths, deep_metals(scene)
    if not metals or any(scene.raws.material_numbers.index(one) in ground.materials for one in metals):
        return []
    count, shown = max(scene.plot.width * scene.plot.height // tuning.blocks_a_lode, FEWEST_LODES), []
    for place in _places(scene, count):
        near = scene.dice.shuffled(around(ground, place, LODE_REACH))
        rock = [one for one in near if ground.elements[one] == ROCK and ground.marks[one] & HIDDEN]
        lode = sorted(rock, key=lambda one: ground.distance(one, place))[: tuning.lode_size]
        metal = scene.dice.pick(metals)
        for cell in lode:
            ground.set(cell, VEIN, metal)
        for cell in lode[-1:]:
            ground.marks[cell] &= ~HIDDEN
            ground.revealings += 1
            shown.append(cell)
    return shown


def danger_beside(scene: Scene, cell: int) -> str:
    """Say what a tile of a lode lies next to."""
    ground = scene.ground
    if any(ground.distance(hole, cell) <= 2 * LODE_REACH for hole in _holes(scene)):
        return "a hole that horrors crawl from is behind it"
    if any(ground.fluid[one] & MAGMA for one in around(ground, cell - ground.up, LODE_REACH)):
        return "magma lies under it"
    return ""
