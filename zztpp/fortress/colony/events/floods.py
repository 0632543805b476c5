"""The watch for water or magma in the halls."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.map.kernels import STIRS
from zztpp.fortress.site.map.terrain import DEPTH, MAGMA, OUTSIDE, WORKED
from zztpp.fortress.site.scene import Scene

WATCH_TICKS = 60


@dataclass
class Flooded(Event):
    topic, weight = "world", MAJOR
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        fluid = "Magma" if scene.ground.fluid[self.cell] & MAGMA else "Water"
        return Announcement(f"{fluid} is flooding the halls!", self.cell, "alert")


@every(WATCH_TICKS, at=0)
def watch_for_floods(fort: Fort) -> None:
    """Announce fluid that is moving in dug halls, at most once a season."""
    now, planes = fort.world.now, fort.ground.planes
    if not fort.ground.counts[STIRS] or now < fort.colony.flood_told + SEASON:
        return
    moving = planes.stirred[: fort.ground.counts[STIRS]]
    in_halls = moving[planes.marks[moving] & (WORKED | OUTSIDE) == WORKED]
    if len(in_halls) and len(flooded := in_halls[planes.fluid[in_halls] & DEPTH > 1]):
        fort.colony.flood_told = now
        post(fort, Flooded(int(flooded.min())))
