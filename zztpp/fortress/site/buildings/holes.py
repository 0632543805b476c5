"""Holes in the deep rock, from which horrors crawl once the miners have found them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import GLYPHS

from .behaviours import ticks
from .kinds import BUILDINGS

MOST_HORRORS = 6
HOLE = BUILDINGS.declare("hole", GLYPHS.index("○"), cycle=6000, is_natural=True)


@dataclass
class HorrorEmerged(Event):
    topic, weight = "threat", MAJOR
    horror: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.horror)} crawls out of the hole!", self.horror.cell, "alert"
        )


@ticks(HOLE.id)
def let_out_a_horror(scene: Scene, hole: Building) -> None:
    if scene.ground.marks[hole.cell] & HIDDEN:
        return
    species = scene.dice.pick(scene.raws.in_role("horror"))
    is_walled_up = not any(scene.ground.neighbours(hole.cell))
    abroad = sum(foe.species == species for foe in scene.creatures.sides["foe"].values())
    if not is_walled_up and abroad < MOST_HORRORS:
        horror = scene.creatures.spawn(species, "foe", hole.cell, errand="raid")
        horror.arrival = post(scene, HorrorEmerged(horror))
