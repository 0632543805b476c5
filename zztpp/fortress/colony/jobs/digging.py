"""Mining, and cutting stairs, ramps and channels."""

from __future__ import annotations

from typing import Any

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Mark
from zztpp.fortress.colony.roofs.falls import look_at_roof
from zztpp.fortress.colony.work.cave_ins import drop_if_loose, drop_unsupported
from zztpp.fortress.colony.work.excavation import digging_time, excavate
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.table import Marking, Urgency, job_kind
from zztpp.fortress.colony.work.work_order import go_to_home_side, keep_ways_home
from zztpp.fortress.site.buildings.kinds import FLAT
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map import retreat
from zztpp.fortress.site.map.pathfinding import BESIDE, STAIRWISE
from zztpp.fortress.site.map.terrain import (
    BROOK,
    FLOOR,
    FORTIFICATION,
    OPEN,
    RAMP,
    ROCK,
    SOIL,
    SOLID,
    STAIR,
    VEIN,
    WALL,
)

DIGGABLE = (ROCK, SOIL, VEIN, WALL, FORTIFICATION)
NO_ROCK = "There is nothing to dig there. Cut a stair, and look a level down with >."
MINERS_WORK: dict[str, Any] = {"labour": "mining", "tool": "pick", "urgency": Urgency.MARKED}
CAREFUL_DIGGING = (fetch, go_to_home_side, work(digging_time(120)), keep_ways_home)


class Mine(Mark, tag="mine"):
    pass


class CutStair(Mark, tag="stair"):
    pass


class CutRamp(Mark, tag="ramp"):
    pass


class Channel(Mark, tag="channel"):
    pass


# Marking out a room around a stair must not take the stair away, so it replaces no mark.
MINING = Marking(
    DIGGABLE, "d", "Hollows out soil and rock.", NO_ROCK, leaves_floor=True, replaces_marks=False
)
STAIRS = Marking(
    (*DIGGABLE, *FLAT, RAMP),
    "s",
    "Leads one level down; or further, if you change level between the corners.",
    "No stair can be cut there.",
    glyph="X",
    spans_levels=True,
    effect=retreat.MAKES_STAIR,
)
RAMPS = Marking(
    (*DIGGABLE, *FLAT),
    "r",
    "In rock it leads up; on a floor, down.",
    NO_ROCK,
    glyph="▲",
    effect=retreat.CUTS_RAMP,
)
CHANNELS = Marking(
    (*DIGGABLE, *FLAT, STAIR, RAMP, BROOK),
    "c",
    "Digs the floor away, and the tile under it.",
    NO_ROCK,
    glyph="_",
    effect=retreat.CHANNELS,
)


@job_kind(
    Mine, "mining", (fetch, go_there, work(digging_time(90))), reach=BESIDE, marking=MINING, **MINERS_WORK
)
def mine(fort: Fort, miner: Creature, job: Mine) -> None:
    excavate(fort, job.cell, FLOOR)
    drop_if_loose(fort, job.cell + fort.ground.up)
    look_at_roof(fort, job.cell)


@job_kind(CutStair, "cutting a stair", CAREFUL_DIGGING, reach=STAIRWISE, marking=STAIRS, **MINERS_WORK)
def cut_stair(fort: Fort, miner: Creature, job: CutStair) -> None:
    excavate(fort, job.cell, STAIR)
    look_at_roof(fort, job.cell)


@job_kind(CutRamp, "cutting a ramp", CAREFUL_DIGGING, reach=BESIDE, marking=RAMPS, **MINERS_WORK)
def cut_ramp(fort: Fort, miner: Creature, job: CutRamp) -> None:
    """In rock the ramp leads up from the marked tile; on a floor it leads down from it."""
    ground = fort.ground

    def can_cut(cell: int) -> bool:
        return ground.elements[cell] in RAMPS.terrain and cell not in fort.buildings.at

    ramp = job.cell if SOLID[ground.elements[job.cell]] else job.cell - ground.up
    if can_cut(ramp):
        excavate(fort, ramp, RAMP)
        look_at_roof(fort, ramp)
        if can_cut(ramp + ground.up):
            excavate(fort, ramp + ground.up, OPEN)
            drop_unsupported(fort, ramp + ground.up)


@job_kind(Channel, "digging a floor away", CAREFUL_DIGGING, reach=STAIRWISE, marking=CHANNELS, **MINERS_WORK)
def channel(fort: Fort, miner: Creature, job: Channel) -> None:
    below = job.cell - fort.ground.up
    excavate(fort, job.cell, OPEN)
    if fort.ground.elements[below] in DIGGABLE:
        excavate(fort, below, FLOOR)
    drop_unsupported(fort, job.cell)
    look_at_roof(fort, job.cell)
