"""What a dwarf does with a turn: danger first, then needs, then duty, then work."""

from __future__ import annotations

from functools import cache

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.hauling import find_load
from zztpp.fortress.colony.leisure.table import find_pastime
from zztpp.fortress.colony.military import alarm, danger, duty, gear
from zztpp.fortress.colony.minds.conduct import follow_mind
from zztpp.fortress.colony.work.finding import find_work
from zztpp.fortress.colony.work.steps import carry_on
from zztpp.fortress.colony.work.supplies import may_do
from zztpp.fortress.colony.work.table import JOBS, is_interruptible
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.map.pathfinding import INDOORS
from zztpp.fortress.site.map.terrain import OUTSIDE

from . import cut_off
from .needs import see_to_needs
from .sleep import rest_if_wounded

LOOK_AGAIN_TICKS, STROLLING_CHANCE, IDLE_TURNS = 100, 0.6, 4


def take_turn(fort: Fort, dwarf: Creature) -> None:
    own, now = settler(dwarf), fort.world.now
    may_be_in_danger = dwarf.attacker in fort.creatures or own.drafted or fort.creatures.is_enemy_near(dwarf)
    if may_be_in_danger and danger.face_danger(fort, dwarf):
        dwarf.thinks_at = 0
        return
    if now < dwarf.thinks_at:
        if dwarf.path:
            fort.creatures.carry_on_walking(dwarf)
        return
    job = fort.jobs.get(own.job)
    if now >= own.next_need_check and (job is None or is_interruptible(job)):
        see_to_needs(fort, dwarf)
        job = fort.jobs.get(own.job)
    if job is not None:
        carry_on(fort, dwarf, job)
    elif fort.colony.alarm and alarm.keep_to_refuge(fort, dwarf):
        return
    elif now < own.next_job_search:
        _idle(fort, dwarf, own.drafted)
    elif not _find_something_to_do(fort, dwarf):
        own.next_job_search = now + LOOK_AGAIN_TICKS
        _put_down_tools(fort, dwarf)
        if own.drafted or not find_pastime(fort, dwarf):
            _idle(fort, dwarf, own.drafted)


def _find_something_to_do(fort: Fort, dwarf: Creature) -> bool:
    drafted = settler(dwarf).drafted
    if cut_off.is_cut_off(fort, dwarf) and cut_off.seek_way_out(fort, dwarf):
        return True
    if follow_mind(fort, dwarf):
        return True
    if rest_if_wounded(fort, dwarf) or gear.fetch_better_gear(fort, dwarf):
        return True
    hauls = not drafted and may_do(dwarf, "hauling")
    if bodies.working(dwarf.parts, "grasp") and (
        find_work(fort, dwarf) or (hauls and find_load(fort, dwarf))
    ):
        return True
    return drafted and duty.train_if_free(fort, dwarf)


def _put_down_tools(fort: Fort, dwarf: Creature) -> None:
    """Keep only what the dwarf's duty needs, so that whoever has the labour can have the rest."""
    own, carried = settler(dwarf), fort.items.carried_by(dwarf)
    if not carried:
        return
    kit = {item.id for item in gear.kit_of(fort, dwarf)}
    tools = {tool for labour, tool in _tools_of_trades() if labour in own.labours}
    for item in carried:
        if item.id not in kit and (own.drafted or item.kind not in tools):
            fort.items.drop(dwarf, item)


@cache
def _tools_of_trades() -> set[tuple[str, str]]:
    return {(kind.labour, kind.tool) for kind in JOBS.values() if kind.tool}


def _idle(fort: Fort, dwarf: Creature, drafted: bool) -> None:
    """Keep near the meeting place, or a soldier's post. During the alarm, civilians keep indoors."""
    colony, ground = fort.colony, fort.ground
    if drafted and duty.keep_post(fort, dwarf):
        return
    haunt = colony.meeting
    if colony.alarm and not drafted and ground.marks[haunt] & OUTSIDE:
        _take_shelter(fort, dwarf)
    elif ground.distance(dwarf.cell, haunt) <= ai.LEASH or not fort.creatures.stride(dwarf, haunt):
        ai.stroll(fort, dwarf, chance=0 if colony.alarm else STROLLING_CHANCE)
        fort.creatures.wait(dwarf, IDLE_TURNS)


def _take_shelter(fort: Fort, dwarf: Creature) -> None:
    ground = fort.ground
    if ground.marks[dwarf.cell] & OUTSIDE:
        is_on_the_way = dwarf.path and not ground.marks[dwarf.goal] & OUTSIDE
        shelter = dwarf.goal if is_on_the_way else ground.find(dwarf.cell, INDOORS)
        fort.creatures.walk(dwarf, shelter or dwarf.cell)
