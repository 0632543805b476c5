"""Breaking in. A force plans one way past what bars it, and its trolls or its sappers work along that."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats import lessons
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR, ROUTINE
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.breaching import way_in
from zztpp.fortress.site.scene import Scene

BREAKABLE = (terrain.LOCKED_DOOR, terrain.SHUT_GATE, terrain.LOCKED_HATCH, terrain.WALL_GRATE)
BUILT = (terrain.WALL, terrain.FORTIFICATION, *BREAKABLE)
SOFT, STONE = (terrain.SOIL, terrain.TREE), (terrain.ROCK, terrain.VEIN)
REPLAN_DAYS = 2
COMPASS = (("north-west", "north", "north-east"), ("west", "", "east"), ("south-west", "south", "south-east"))


def bearing(east: int, south: int) -> str:
    """Name the nearest of the eight points of the compass, or nothing for no distance."""

    def way(along: int, across: int) -> int:
        return 1 if 2 * abs(along) <= abs(across) else 2 if along > 0 else 0

    return COMPASS[way(south, east)][way(east, south)]


def whereabouts(fort: Fort, cell: int) -> str:
    """Say where a cell is, as in "9 tiles west of the meeting place, 3 levels up"."""
    (x, y, z), (u, v, w) = fort.ground.place_of(cell), fort.ground.place_of(fort.colony.meeting)
    tiles = max(abs(x - u), abs(y - v))
    place = f"{counted(tiles, 'tile')} {bearing(x - u, y - v)} of" if tiles else "at"
    levels = f", {counted(abs(z - w), 'level')} {'up' if z > w else 'down'}" if z != w else ""
    return f"{place} the meeting place{levels}"


@dataclass
class DiggingHeard(Event):
    topic = "threat"
    cell: int
    where: str
    days: int

    def announcement(self, scene: Scene) -> Announcement:
        days = counted(self.days, "day")
        text = f"There is a sound of digging {self.where}. Sappers will be through in {days}."
        advice = "Sally out, flood them, or meet them with soldiers."
        return Announcement(text, self.cell, "alert", advice=advice)


@dataclass
class BrokeIn(Event):
    topic, weight = "threat", MAJOR
    cell: int
    how: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{self.how}!", self.cell, "alert", advice="The way in is open.")


@dataclass
class Smashed(Event):
    topic, weight = "threat", ROUTINE
    building: Building
    is_the_last_barrier: bool = False

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{a(scene.raws.tuning.sieges.troll)} has smashed {a(self.building.kind)}."
        return Announcement(text, self.building.cell, "detail" if self.is_the_last_barrier else "news")

    def together(self, scene: Scene) -> str:
        trolls = scene.raws.plural(scene.raws.tuning.sieges.troll)
        return f"{trolls} have smashed {{count}} {self.building.kind}s."


def _digging_days(fort: Fort) -> dict[int, int]:
    """Return the days that one sapper takes over each element that can be dug."""
    tuning = fort.raws.tuning.sieges
    groups = ((SOFT, tuning.soil_days), (BUILT, tuning.wall_days), (STONE, tuning.stone_days))
    return {element: days for elements, days in groups for element in elements}


def tunnel(fort: Fort, front: int, target: int) -> list[int]:
    days = _digging_days(fort)
    costs = {element: round(each / min(days.values())) for element, each in days.items()}
    return way_in(fort.ground.planes, front, target, costs, digs=True)


def _way_through(fort: Fort, front: int, target: int, elements: tuple[int, ...]) -> list[int]:
    return way_in(fort.ground.planes, front, target, dict.fromkeys(elements, 1), digs=False)


def survey(fort: Fort, front: int, target: int) -> tuple[str, list[int]]:
    """Find what bars the way to a target, as a lesson, and the route that it bars if there is one."""
    if route := _way_through(fort, front, target, BREAKABLE):
        return lessons.DOOR.name, route
    if route := _way_through(fort, front, target, BUILT):
        return lessons.WALLS.name, route
    return lessons.BRIDGE.name, []


def plan_breach(fort: Fort, force: Force, front: int, target: int, trolls: int, sappers: int) -> None:
    """Choose the next thing to break or dig. Work that has gone into it already is kept."""
    breach = force.breach
    force.barred_by, route = survey(fort, front, target)
    breach.is_dug = not (trolls and force.barred_by == lessons.DOOR.name)
    if breach.is_dug:
        route = tunnel(fort, front, target) if sappers else []
    breach.route, breach.next_plan, breach.stand = route, fort.world.now + REPLAN_DAYS * DAY, 0
    if len(route) > 1:
        breach.work *= route[-2] == breach.face
        breach.face, breach.stand = route[-2:]
        if breach.is_dug:
            force.barred_by = lessons.STONE.name


def is_workable(fort: Fort, force: Force, front: int) -> bool:
    """Tell whether the force can still get to the face of its breach, and that still bars the way."""
    breach, ground = force.breach, fort.ground
    is_in_reach = ground.components[breach.stand] == ground.components[front]
    return bool(breach.stand) and is_in_reach and breach.face not in ground.neighbours(breach.stand)


def is_flooded(fort: Fort, force: Force) -> bool:
    breach = force.breach
    return breach.is_dug and bool(fort.ground.fluid[breach.stand] & (terrain.DEEP | terrain.MAGMA))


def _ticks_for(fort: Fort, force: Force, face: int) -> int:
    tuning = fort.raws.tuning.sieges
    if not force.breach.is_dug:
        return tuning.door_days * DAY
    return _digging_days(fort).get(fort.ground.elements[face], tuning.soil_days) * DAY


def days_to_break_in(fort: Fort, force: Force, workers: int) -> int:
    route = force.breach.route
    barred = (face for face, stand in pairwise(route) if _is_work(fort, face, stand))
    ticks = sum(_ticks_for(fort, force, face) for face in barred) - force.breach.work
    return max(ceil(ticks / DAY / max(workers, 1)), 1)


def _is_work(fort: Fort, face: int, stand: int) -> bool:
    ground = fort.ground
    needs_a_stair = abs(face - stand) == ground.up and face not in ground.neighbours(stand)
    return needs_a_stair or not ground.components[face]


def work_at_face(fort: Fort, force: Force, ticks: int, workers: int) -> None:
    """Add one worker's turn to the breach. `workers` is the size of the gang, for the warning."""
    breach = force.breach
    if breach.is_dug and breach.heard is None:
        days = days_to_break_in(fort, force, workers)
        heard = DiggingHeard(breach.face, whereabouts(fort, breach.face), days, cause=force.arrival)
        breach.heard = post(fort, heard)
        force.warnings.append(breach.heard or 0)
    breach.work += ticks
    if breach.work >= _ticks_for(fort, force, breach.face):
        _break_through(fort, force)


def _break_through(fort: Fort, force: Force) -> None:
    breach, ground = force.breach, fort.ground
    face, stand, target = breach.face, breach.stand, breach.route[0]
    is_upright = abs(face - stand) == ground.up
    if breach.is_dug:
        how = f"Sappers have dug their way in, {whereabouts(fort, face)}"
        for cell in (face, stand) if is_upright else (face,):
            _clear(fort, cell, terrain.STAIR if is_upright else terrain.FLOOR)
        wrecked = None
    else:
        broken = max(face, stand) if is_upright else face
        wrecked = _clear(fort, broken, terrain.STAIR if is_upright else terrain.FLOOR)
        how = f"{a(fort.raws.tuning.sieges.troll)} has smashed the {wrecked.kind if wrecked else 'door'}"
    breach.stand = breach.work = breach.next_plan = 0
    is_open = ground.components[target] == ground.components[stand]
    if wrecked:
        post(fort, Smashed(wrecked, is_open, cause=force.arrival))
    if is_open:
        force.way_in = "Their sappers dug a way in." if breach.is_dug else f"{how.replace(' has ', ' ', 1)}."
        post(fort, BrokeIn(face, how, cause=breach.heard or force.arrival))


def _clear(fort: Fort, cell: int, element: int) -> Building | None:
    """Make a cell into a floor or a stair, and return the building that was in the way."""
    if building := fort.buildings.at.get(cell):
        demolish(fort, building)
    fort.reshape(cell, element)
    fort.ground.marks[cell] |= terrain.WORKED
    return building


def smash_trap(fort: Fort, force: Force, trap: Building) -> None:
    demolish(fort, trap)
    force.way_in = force.way_in or f"{a(fort.raws.tuning.sieges.troll)} smashed the traps."
    post(fort, Smashed(trap, cause=force.arrival))
