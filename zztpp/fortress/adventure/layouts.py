"""Building the houses or chambers of a site that history made, when an adventurer comes to it."""

from __future__ import annotations

from itertools import product

from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.map.landscape import BLOCK
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, FULL, OPEN, STAIR, WALL
from zztpp.fortress.site.scene import Scene

CHAMBERS = 5
CHAMBER_DEPTH = 2
"""The chambers lie this many levels under the surface."""
HOUSE_PLOTS = tuple(product((-11, 0, 11), (-7, 7)))
"""Where houses may stand, counted from the entrance."""
FEWEST_HOUSES = 3


def lay_out(scene: Scene, site: Site) -> list[int]:
    """Build a site around the entrance. Return the middle of each house or chamber, the innermost last.

    The plan depends only on the world's seed and the site, so it is the same at every visit.
    """
    ground = scene.ground
    dice = Dice(seed_of(scene.world.seed, "plan", site.id))
    _fill_around(scene, scene.entrance, 4, 3, FLOOR, ground.material(scene.entrance - ground.up))
    if site.facts.is_underground:
        return _dig_chambers(scene, dice)
    houses = _build_houses(scene, site, dice)
    _dig_well(scene)
    return houses


def _fill(scene: Scene, one: int, other: int, element: int, material: str = "") -> None:
    """Reshape the rectangle between two opposite corners on one level."""
    x, y, z = scene.ground.place_of(one)
    other_x, other_y, _ = scene.ground.place_of(other)
    columns = range(min(x, other_x), max(x, other_x) + 1)
    rows = range(min(y, other_y), max(y, other_y) + 1)
    for column, row in product(columns, rows):
        scene.reshape(scene.ground.cell(column, row, z), element, material)


def _fill_around(scene: Scene, middle: int, dx: int, dy: int, element: int, material: str = "") -> None:
    """Reshape the rectangle that reaches `dx` tiles east and west of a cell, and `dy` north and south."""
    to_corner = dx * scene.ground.height + dy
    _fill(scene, middle - to_corner, middle + to_corner, element, material)


def _dig_chambers(scene: Scene, dice: Dice) -> list[int]:
    """Dig a stair, and a chain of chambers that are joined by passages with one bend."""
    ground = scene.ground
    x, y, surface = ground.place_of(scene.entrance)
    y -= 2
    stair = ground.cell(x, y, surface)
    z = surface - CHAMBER_DEPTH
    chambers = []
    for _ in range(CHAMBERS):
        start = ground.cell(x, y, z)
        x = dice.between(8, BLOCK - 8)
        bend = ground.cell(x, y, z)
        y = dice.between(6, BLOCK - 6)
        chamber = ground.cell(x, y, z)
        _fill(scene, start, bend, FLOOR)
        _fill(scene, bend, chamber, FLOOR)
        _fill_around(scene, chamber, 4, 1, FLOOR)
        _fill_around(scene, chamber, 2, 2, FLOOR)
        chambers.append(chamber)
    for level in range(CHAMBER_DEPTH + 1):
        scene.reshape(stair - level * ground.up, STAIR)
    return chambers


def _build_houses(scene: Scene, site: Site, dice: Dice) -> list[int]:
    """Build houses to the north and south of the entrance, with their doors toward it."""
    ground = scene.ground
    entrance_x, entrance_y, z = ground.place_of(scene.entrance)
    material = scene.raws.of_family(site.facts.built_of)[0]
    doorway = DOOR if site.ruined is None else FLOOR
    plots = dice.shuffled(HOUSE_PLOTS)
    count = 1 if site.facts.has_one_house else dice.between(FEWEST_HOUSES, len(plots))
    houses = []
    for dx, dy in plots[:count]:
        outward = 1 if dy > 0 else -1
        x = entrance_x + dx + dice.between(-1, 1)
        y = entrance_y + dy + outward * dice.between(0, 4)
        house = ground.cell(x, y, z)
        _fill_around(scene, house, 4, 3, FLOOR, ground.material(scene.entrance))
        _fill_around(scene, house, 3, 2, WALL, material)
        _fill_around(scene, house, 2, 1, FLOOR, material)
        scene.reshape(ground.cell(x, y - 2 * outward, z), doorway, material)
        houses.append(house)
    return houses


def _dig_well(scene: Scene) -> None:
    ground = scene.ground
    x, y, z = ground.place_of(scene.entrance)
    well = ground.cell(x + 3, y, z)
    scene.reshape(well - ground.up, FLOOR)
    scene.reshape(well, OPEN)
    ground.fill(well - ground.up, FULL, "sprung")
