"""Digging one tile: what it yields, and what it uncovers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.map.terrain import HIDDEN, ROCK, SOIL, SOLID, VEIN, WORKED
from zztpp.fortress.site.scene import Scene

STONE_CHANCE = 0.3
YIELDS = {"metal": "ore", "gem": "gem", "fuel": "fuel"}
"""The kind of item that a vein gives, by the family of its material."""


@dataclass
class HollowBreached(Event):
    topic, weight = "work", MAJOR
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement("The miners have broken into a hollow in the rock.", self.cell, "alert")


@dataclass
class VeinStruck(Event):
    topic = "work"
    material: str
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"The miners have struck {self.material}!", self.cell)


@dataclass
class Excavated(Event):
    cell: int
    material: str


def digging_time(in_rock: int) -> Callable[[Fort, Job], int]:
    """Soil is dug in half the time."""
    return lambda fort, job: in_rock // 2 if fort.ground.elements[job.cell] == SOIL else in_rock


def excavate(fort: Fort, cell: int, element: int) -> None:
    """Dig a tile into the given element, leave what it yields, and announce what that uncovers."""
    ground = fort.ground
    was, material = ground.elements[cell], ground.material(cell)
    hidden = [cell + side for side in ground.sides if ground.marks[cell + side] & HIDDEN]
    fort.reshape(cell, element)
    ground.marks[cell] |= WORKED
    if any(not SOLID[ground.elements[there]] for there in hidden):
        post(fort, HollowBreached(cell))
    for there in hidden:
        if ground.elements[there] == VEIN and (found := ground.material(there)) not in fort.colony.struck:
            fort.colony.struck.append(found)
            post(fort, VeinStruck(found, there))
    if was == VEIN:
        fort.stock.produce(YIELDS.get(fort.raws.all_materials[material].family, "stone"), material, cell)
    elif was == ROCK and fort.dice.chance(STONE_CHANCE):
        fort.stock.produce("stone", material, cell)
    if SOLID[was]:
        post(fort, Excavated(cell, material))
