"""Dwarves who cannot walk home, or to what they need to live: noticing them, and getting them out.

Each has a job of the kind "stranded" that nobody works on. It records that the dwarf, its `subject`, has been
announced. Its `cell` is where the dwarf must get to, and `set_aside` is when a way is next looked for.
"""

from __future__ import annotations

import numpy as np

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.escape_routes import Move, Step, find_escape
from zztpp.fortress.site.map.pathfinding import WATERSIDE
from zztpp.fortress.site.map.terrain import DEPTH, HIDDEN, POROUS, STAIR

from .fort import Fort
from .means import candidates, gather, has

PATIENT_DAYS = 5
"""For so long after it wants a drink or a meal, a dwarf waits for one to come within reach."""
SEARCH_AGAIN_TICKS = 3 * DAY


def is_cut_off(fort: Fort, dwarf: Creature) -> bool:
    """Whether the dwarf is cut off. If it has just become so, or just got back, that is announced."""
    components, record = fort.ground.components, fort.stranded.get(dwarf.id)
    if record:
        has_changed = components[record.cell] in (0, components[dwarf.cell])
    else:
        has_changed = components[dwarf.cell] != components[fort.colony.meeting]
    if has_changed:
        _take_stock(fort, dwarf, fort.home)
    return dwarf.id in fort.stranded


def call_roll(fort: Fort, check_needs: bool = False) -> None:
    """Notice all who are cut off or are back, whatever they are doing. Checking their needs takes longer."""
    components, home = fort.ground.components, fort.home
    label = components[home]
    for dwarf in fort.settlers.values():
        if check_needs or (components[dwarf.cell] != label) != (dwarf.id in fort.stranded):
            _take_stock(fort, dwarf, home)


def _take_stock(fort: Fort, dwarf: Creature, home: int) -> None:
    """Work out where the dwarf must get to, if anywhere, and announce it if that is news."""
    components, record = fort.ground.components, fort.stranded.get(dwarf.id)
    if not components[dwarf.cell]:  # It is falling or swimming.
        return
    what, goal = _vital_need(fort, dwarf) or ("the meeting place", home)
    if components[goal] == components[dwarf.cell]:
        # One who has come out for a drink is not back until it has climbed home again.
        if record and components[home] == components[dwarf.cell]:
            fort.end(record)
            fort.report(f"{fort.called(dwarf)} is no longer cut off.", dwarf.cell)
    elif record:
        record.cell = goal
    else:
        fort.new_job("stranded", goal, subject=dwarf.id)
        fort.report(f"{fort.called(dwarf)} is cut off from {what}!", dwarf.cell, "alarm")


def _vital_need(fort: Fort, dwarf: Creature) -> tuple[str, int] | None:
    """Return what the dwarf has gone too long without, and the best place to get it, if there is any."""
    now, tuning = fort.world.now, fort.raws.tuning
    if now - dwarf.drank > (tuning.thirsty_days + PATIENT_DAYS) * DAY and (
        place := _best_place(fort, dwarf, [*fort.free["ale"].values(), *_watersides(fort, dwarf)])
    ):
        return "drink", place
    if now - dwarf.ate > (tuning.hungry_days + PATIENT_DAYS) * DAY and (
        place := _best_place(fort, dwarf, list(candidates(fort, "meal|plant").values()))
    ):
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
    if near := ground.find(dwarf.cell, WATERSIDE):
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
    ground, record, now = fort.ground, fort.stranded[dwarf.id], fort.world.now
    here = ground.components[dwarf.cell]
    if now < record.set_aside or ground.components[record.cell] in (0, here):
        return False
    # A locked door is the player's will, and is not dug round until a life depends on it.
    doors = not _vital_need(fort, dwarf)
    has_hands = bool(bodies.working(dwarf.parts, "grasp"))
    steps = find_escape(fort, dwarf.cell, record.cell, digging=False, doors=doors) if has_hands else []
    steps = steps or find_escape(fort, dwarf.cell, record.cell, digging=True, doors=doors)
    if not steps or any(step.move == Move.DOOR for step in steps):
        call_roll(fort)
        for other in fort.settlers.values():  # The search is long, and would end alike for all who are here.
            theirs = fort.stranded.get(other.id)
            if theirs and theirs.cell == record.cell and ground.components[other.cell] == here:
                theirs.set_aside = now + SEARCH_AGAIN_TICKS
        return False
    step = steps[0]
    needs_pick = step.move != Move.CLIMB and not has(fort, dwarf, "pick")
    tools = gather(fort, dwarf.cell, ["pick"] * needs_pick)
    if isinstance(tools, str) or not has_hands:
        record.set_aside = now + SEARCH_AGAIN_TICKS
        if not any(_has_pick_at(fort, other, here) for other in fort.settlers.values() if other is not dwarf):
            _mark_rescue(fort, dwarf, steps)
        return False
    job = fort.new_job(step.move.value, step.end)
    fort.assign(job, dwarf, tools)
    job.spot = step.start
    return True


def _has_pick_at(fort: Fort, dwarf: Creature, component: int) -> bool:
    return fort.ground.components[dwarf.cell] == component and has(fort, dwarf, "pick")


def _mark_rescue(fort: Fort, dwarf: Creature, steps: list[Step]) -> None:
    """Mark the way for the miners to dig from their side, unless the dwarf can live where it is."""
    ground = fort.ground
    has_drink = ground.nearest(dwarf.cell, fort.free["ale"]) or (
        not fort.salty and ground.find(dwarf.cell, WATERSIDE)
    )
    if has_drink and not _vital_need(fort, dwarf):
        return
    marks = {step.end: "mine" for step in steps if step.move == Move.TUNNEL}
    for step in steps:
        if step.move == Move.STAIRWAY:
            marks |= {step.start: "stair", step.end: "stair"}
    new = [cell for cell in marks if cell not in fort.marked and ground.elements[cell] != STAIR]
    for cell in new:
        fort.new_job(marks[cell], cell)
    if new:
        fort.report(f"A way to {fort.called(dwarf)} has been marked for the miners.", new[0])
