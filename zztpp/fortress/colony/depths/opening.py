"""Reaching the depths, and keeping the caverns alive once they are open."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.depths import caverns
from zztpp.fortress.site.depths.lodes import danger_beside, lay_lodes
from zztpp.fortress.site.depths.ruins import are_depths_reached
from zztpp.fortress.site.depths.spiders import bring_spiders, spiders
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.map.strata import CAVERN_LEVEL
from zztpp.fortress.site.scene import Scene


@dataclass
class LodeGlimpsed(Event):
    topic = "work"
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        levels = counted(CAVERN_LEVEL - self.cell // scene.ground.up, "level")
        metal = scene.ground.material(self.cell)
        text = f"The miners have traced a lode of {metal}, {levels} below the caverns."
        risks = [danger_beside(scene, self.cell), "mining it wakes what sleeps in the deep"]
        advice = f"It makes better arms than steel, but {listed([risk for risk in risks if risk])}."
        return Announcement(text, self.cell, advice=advice)


@dataclass
class CavernsOpened(Event):
    topic, weight = "work", MAJOR
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        advice = (
            "No siege reaches their wood, crops, silk and water: F fells and G gathers."
            " But taking any brings out the spiders, and taking much wakes something worse."
        )
        return Announcement("The caverns lie open.", self.cell, advice=advice)


@every(2 * DAY)
def notice_the_depths(fort: Fort) -> None:
    depths, ground = fort.colony.depths, fort.ground
    if not depths.is_reached and are_depths_reached(fort):
        depths.is_reached = True
        caverns.stock_caverns(fort)
        if lodes := lay_lodes(fort):
            nearest = min(lodes, key=lambda cell: ground.distance(cell, fort.entrance))
            depths.opening = post(fort, LodeGlimpsed(nearest))
    if depths.is_reached and not depths.is_opened and len(floor := caverns.wild_floor(ground, hidden=False)):
        depths.is_opened = True
        nearest = min(floor.tolist(), key=lambda cell: ground.distance(cell, fort.entrance))
        depths.opening = post(fort, CavernsOpened(nearest))


@every(7 * DAY)
def regrow_caverns(fort: Fort) -> None:
    if fort.colony.depths.is_opened:
        floor, percent = caverns.wild_floor(fort.ground, hidden=False), fort.raws.tuning.depths.regrowth
        for growth in caverns.plants(fort):
            caverns.grow(fort, floor, growth, percent)
        caverns.grow(fort, floor, caverns.webs(fort), percent, near=[one.cell for one in spiders(fort)])


@every(MONTH)
def replace_a_spider(fort: Fort) -> None:
    if fort.colony.depths.is_opened and fort.colony.depths.disturbed:
        bring_spiders(fort, caverns.wild_floor(fort.ground, hidden=False), 1)
