"""Dwarves who cannot walk home, or to what they need to live: noticing them, and getting them out."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.jobs.digging import CutStair, Mine
from zztpp.fortress.colony.jobs.escapes import Climb, CutStairway, Tunnel
from zztpp.fortress.colony.records import Stranded
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.supplies import candidates, gather, has
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST, feels
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.escape_routes import Move, Step, find_escape
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.terrain import DEPTH, HIDDEN, POROUS, STAIR
from zztpp.fortress.site.scene import Scene

from .thirst import fresh_waterside

PATIENT_DAYS = 5
"""For so long after it wants a drink or a meal, a dwarf waits for one to come within reach."""
SEARCH_AGAIN_TICKS = 3 * DAY
JOB_FOR_MOVE: dict[Move, type[Job]] = {Move.CLIMB: Climb, Move.TUNNEL: Tunnel, Move.STAIRWAY: CutStairway}


@dataclass
class CutOff(Event):
    dwarf: Creature
    from_what: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.dwarf)} is cut off from {self.from_what}!", self.dwarf.cell, "alert"
        )

    def together(self, scene: Scene) -> str:
        return f"{{who}} are cut off from {self.from_what}!"


@dataclass
class GotBack(Event):
    weight = ROUTINE
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{scene.name_of(self.dwarf)} is no longer cut off.", self.dwarf.cell)

    def together(self, scene: Scene) -> str:
        return "{who} are no longer cut off."


@dataclass
class MovedToSupplies(Event):
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = "The meeting place was cut off from drink or food, and has been moved to them."
        return Announcement(text, self.dwarf.cell, "alert")


@dataclass
class RescueMarked(Event):
    topic, weight = "work", ROUTINE
    dwarf: Creature
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"A way to {scene.name_of(self.dwarf)} has been marked for the miners.", self.cell
        )

    def together(self, scene: Scene) -> str:
        return "Ways to {who} have been marked for the miners."


def is_cut_off(fort: Fort, dwarf: Creature) -> bool:
    """Whether the dwarf is cut off. If it has just become so, or just got back, that is announced."""
    components, record = fort.ground.components, fort.colony.stranded.get(dwarf.id)
    if record:
        has_changed = components[record.goal] in (0, components[dwarf.cell])
    else:
        has_changed = components[dwarf.cell] != components[fort.colony.meeting]
    if has_changed:
        _take_stock(fort, dwarf, fort.home)
    return dwarf.id in fort.colony.stranded


@every(3 * HOUR, at=DAWN, order=1)
def count_heads(fort: Fort) -> None:
    call_roll(fort, check_needs=fort.world.now % DAY == DAWN)


def call_roll(fort: Fort, check_needs: bool = False) -> None:
    """Notice all who are cut off or are back, whatever they are doing. Checking their needs takes longer."""
    components, home = fort.ground.components, fort.home
    label = components[home]
    for dwarf in fort.dwarves.values():
        if check_needs or (components[dwarf.cell] != label) != (dwarf.id in fort.colony.stranded):
            _take_stock(fort, dwarf, home)


def _take_stock(fort: Fort, dwarf: Creature, home: int) -> None:
    """Work out where the dwarf must get to, if anywhere, and announce it if that is news."""
    components, record = fort.ground.components, fort.colony.stranded.get(dwarf.id)
    if not components[dwarf.cell]:  # It is falling or swimming.
        return
    need = _vital_need(fort, dwarf)
    if record and record.went_without and _is_better_home(fort, dwarf.cell, home):
        # Or everyone would climb out to drink, and back home to thirst, for ever.
        home = fort.colony.meeting = dwarf.cell
        post(fort, MovedToSupplies(dwarf, cause=record.told))
    what, goal = need or ("the meeting place", home)
    if components[goal] == components[dwarf.cell]:
        # One who has come out for a drink is not back until it has climbed home again.
        if record and components[home] == components[dwarf.cell]:
            del fort.colony.stranded[dwarf.id]
            post(fort, GotBack(dwarf, cause=record.told))
    elif record:
        record.goal = goal
        record.went_without |= bool(need)
    else:
        fort.colony.stranded[dwarf.id] = Stranded(goal, went_without=bool(need))
        fort.colony.stranded[dwarf.id].told = post(fort, CutOff(dwarf, what))


def _is_better_home(fort: Fort, cell: int, home: int) -> bool:
    """Tell whether a cell that is cut off from home has both drink and food, while home lacks one."""
    components = fort.ground.components
    return components[cell] != components[home] and _is_supplied(fort, cell) and not _is_supplied(fort, home)


def _is_supplied(fort: Fort, cell: int) -> bool:
    return _has_in_reach(fort, cell, HUNGER) and _has_drink(fort, cell)


def _has_drink(fort: Fort, cell: int) -> bool:
    return _has_in_reach(fort, cell, THIRST) or bool(fresh_waterside(fort, cell))


def _has_in_reach(fort: Fort, cell: int, need: str) -> bool:
    return any(fort.ground.nearest(cell, fort.items.free[kind]) for kind in fort.raws.foods[need])


def _vital_need(fort: Fort, dwarf: Creature) -> tuple[str, int] | None:
    """Return what the dwarf has gone too long without, and the best place to get it, if there is any."""
    if feels(fort.world, dwarf, THIRST, PATIENT_DAYS):
        drinks = candidates(fort, "|".join(fort.raws.foods[THIRST])).values()
        if place := _best_place(fort, dwarf, [*drinks, *_watersides(fort, dwarf)]):
            return "drink", place
    if feels(fort.world, dwarf, HUNGER, PATIENT_DAYS):
        meals = candidates(fort, "|".join(fort.raws.foods[HUNGER])).values()
        if place := _best_place(fort, dwarf, list(meals)):
            return "food", place
    return None


def _best_place(fort: Fort, dwarf: Creature, cells: list[int]) -> int:
    """Return the nearest that can be walked to, or else the nearest."""
    ground = fort.ground
    here = ground.components[dwarf.cell]
    return min(
        (cell for cell in set(cells) if ground.components[cell] and not ground.marks[cell] & HIDDEN),
        key=lambda cell: (ground.components[cell] != here, ground.distance(dwarf.cell, cell), cell),
        default=0,
    )


def _watersides(fort: Fort, dwarf: Creature) -> list[int]:
    ground, planes = fort.ground, fort.ground.planes
    if fort.salty:
        return []
    if near := fresh_waterside(fort, dwarf.cell):
        return [near]
    wet = np.flatnonzero(planes.fluid != 0)
    wet = wet[(planes.fluid[wet] <= DEPTH) & (planes.marks[wet] & HIDDEN == 0)]
    over = wet + ground.up
    surfaces = np.concatenate([wet, over[np.take(POROUS, planes.elements[over])]])
    banks = (surfaces[:, None] + planes.sides).ravel()
    cells: list[int] = banks[planes.components[banks] > 0].tolist()
    return cells


def seek_way_out(fort: Fort, dwarf: Creature) -> bool:
    """Set a dwarf who is cut off to the next climb or dig on its way. Return whether there is one."""
    ground, record, now = fort.ground, fort.colony.stranded[dwarf.id], fort.world.now
    here = ground.components[dwarf.cell]
    if now < record.next_search or ground.components[record.goal] in (0, here):
        return False
    # A locked door is the player's will, and is not dug round until a life depends on it.
    doors = not _vital_need(fort, dwarf)
    has_hands = bool(bodies.working(dwarf.parts, "grasp"))
    steps = find_escape(fort, dwarf.cell, record.goal, digging=False, doors=doors) if has_hands else []
    steps = steps or find_escape(fort, dwarf.cell, record.goal, digging=True, doors=doors)
    if not steps or any(step.move == Move.DOOR for step in steps):
        call_roll(fort)
        for other in fort.dwarves.values():  # The search is long, and would end alike for all who are here.
            theirs = fort.colony.stranded.get(other.id)
            if theirs and theirs.goal == record.goal and ground.components[other.cell] == here:
                theirs.next_search = now + SEARCH_AGAIN_TICKS
        return False
    step = steps[0]
    needs_pick = step.move != Move.CLIMB and not has(fort, dwarf, "pick")
    tools = gather(fort, dwarf.cell, ["pick"] if needs_pick else [])
    if isinstance(tools, str) or not has_hands:
        record.next_search = now + SEARCH_AGAIN_TICKS
        if not any(_has_pick_at(fort, other, here) for other in fort.dwarves.values() if other is not dwarf):
            _mark_rescue(fort, dwarf, steps)
        return False
    job = fort.jobs.begin(JOB_FOR_MOVE[step.move](cell=step.end), dwarf, tools)
    job.spot = step.start
    return True


def _has_pick_at(fort: Fort, dwarf: Creature, component: int) -> bool:
    return fort.ground.components[dwarf.cell] == component and has(fort, dwarf, "pick")


def _mark_rescue(fort: Fort, dwarf: Creature, steps: list[Step]) -> None:
    """Mark the way for the miners to dig from their side, unless the dwarf can live where it is."""
    ground = fort.ground
    if _has_drink(fort, dwarf.cell) and not _vital_need(fort, dwarf):
        return
    marks: dict[int, type[Job]] = {step.end: Mine for step in steps if step.move == Move.TUNNEL}
    for step in steps:
        if step.move == Move.STAIRWAY:
            marks |= {step.start: CutStair, step.end: CutStair}
    new = [cell for cell in marks if cell not in fort.jobs.marked and ground.elements[cell] != STAIR]
    for cell in new:
        fort.jobs.add(marks[cell](cell=cell))
    if new:
        post(fort, RescueMarked(dwarf, new[0], cause=fort.colony.stranded[dwarf.id].told))
