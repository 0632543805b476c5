"""Wandering off to look at things: what the curious do, and those who wish for ore or for the caverns."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import Leisure, begin, leisure_kind
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.strata import CAVERN_LEVEL
from zztpp.fortress.site.map.terrain import HIDDEN, MUD, VEIN, WORKED
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .traits import CURIOUS, has_trait

LEVELS_TRIED, DEEPEST_RAMBLE, FURTHEST_RAMBLE = 4, 10, 15
SOUNDING_REACH = 4
"""How far into the rock a dwarf can hear a vein, by tapping the wall."""
FINDING_CHANCE = 0.25
CURIOUS_APPEAL = 8
EXPLORED = thought_kind("explored", "enjoyed exploring", 5)


class Explore(Leisure, tag="explore"):
    pass


@dataclass
class Explored(Event):
    explorer: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.explorer, EXPLORED()


@dataclass
class VeinFound(Event):
    topic, weight = "work", ROUTINE
    finder: Creature
    material: str
    cell: int
    is_first: bool
    """None of it has been struck before."""

    def announcement(self, scene: Scene) -> Announcement:
        text = f"Tapping at the walls, {scene.name_of(self.finder)} has found {self.material} in the rock."
        return Announcement(text, self.cell, "news" if self.is_first else "detail")


@dataclass
class CavernsHeard(Event):
    topic, weight = "work", ROUTINE
    listener: Creature
    cell: int
    levels_down: int
    is_first: bool

    def announcement(self, scene: Scene) -> Announcement:
        where = f"{counted(self.levels_down, 'level')} below the wagon"
        text = (
            f"{scene.name_of(self.listener)} has heard caverns {where}, and longs for a stair down to them."
        )
        return Announcement(text, self.cell, "news" if self.is_first else "detail")


def _cells_on_level(fort: Fort, z: int, marks: int, among: int, component: int = 0) -> list[int]:
    """List the cells of a level that have just these `marks` of those `among`, in a component if given."""
    planes, up = fort.ground.planes, fort.ground.up
    level = slice(z * up, (z + 1) * up)
    found = planes.marks[level] & among == marks
    found &= planes.components[level] == component if component else planes.components[level] > 0
    cells: list[int] = (np.flatnonzero(found) + z * up).tolist()
    return cells


def nearest_cavern(fort: Fort, dwarf: Creature, on_foot: bool) -> int:
    """Return the nearest tile of the caverns' floor, or 0. With `on_foot` there must be a way to it."""
    component = fort.ground.components[dwarf.cell] if on_foot else 0
    cells = _cells_on_level(fort, min(CAVERN_LEVEL, fort.ground.depth - 2), MUD, MUD | WORKED, component)
    return min(cells, key=lambda cell: fort.ground.distance(cell, dwarf.cell), default=0)


def is_in_caverns(fort: Fort, dwarf: Creature) -> bool:
    return dwarf.z == CAVERN_LEVEL and fort.ground.marks[dwarf.cell] & (MUD | WORKED) == MUD


def _somewhere_to_look(fort: Fort, dwarf: Creature) -> int:
    """Choose a tile in the diggings, or else on the surface, or else where the dwarf is."""
    ground, dice = fort.ground, fort.dice
    x, y, top = ground.place_of(fort.entrance)
    here = ground.components[dwarf.cell]
    for _ in range(LEVELS_TRIED if here else 0):
        z = dice.between(max(min(top - DEEPEST_RAMBLE, dwarf.z), 1), top)
        if dug := _cells_on_level(fort, z, WORKED, WORKED, here):
            return dice.pick(dug)
    x, y = (middle + dice.between(-FURTHEST_RAMBLE, FURTHEST_RAMBLE) for middle in (x, y))
    cell = ground.surface(x, y) if ground.inside(x, y, top) else 0
    return cell if here and ground.components[cell] == here else dwarf.cell


def go_exploring(fort: Fort, dwarf: Creature, cell: int = 0) -> bool:
    """Nobody goes while enemies are about."""
    if fort.creatures.any_foe_awake():
        return False
    return begin(fort, dwarf, Explore(cell=cell or _somewhere_to_look(fort, dwarf)))


@pastime(lambda fort, dwarf: CURIOUS_APPEAL if has_trait(fort, dwarf, CURIOUS) else 0)
def explore_out_of_curiosity(fort: Fort, dwarf: Creature) -> bool:
    return go_exploring(fort, dwarf)


@leisure_kind(Explore, "exploring", restful=False)
def finish_exploring(fort: Fort, dwarf: Creature, job: Explore) -> None:
    post(fort, Explored(dwarf))
    if fort.dice.chance(FINDING_CHANCE) and (vein := _hidden_vein_near(fort, dwarf)):
        material = fort.ground.material(vein)
        fort.ground.marks[vein] &= ~HIDDEN
        if is_first := material not in fort.colony.struck:
            fort.colony.struck.append(material)
        post(fort, VeinFound(dwarf, material, vein, is_first))


def _hidden_vein_near(fort: Fort, dwarf: Creature) -> int:
    ground, steps = fort.ground, range(-SOUNDING_REACH, SOUNDING_REACH + 1)
    places = ((dwarf.x + dx, dwarf.y + dy, dwarf.z) for dx in steps for dy in steps)
    cells = (ground.cell(*place) for place in places if ground.inside(*place))
    veins = [cell for cell in cells if ground.elements[cell] == VEIN and ground.marks[cell] & HIDDEN]
    return min(veins, key=lambda cell: ground.distance(cell, dwarf.cell), default=0)
