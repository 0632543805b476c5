"""Checking the machines of a stored site."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.buildings.machines.pump_work import WorkPump
from zztpp.fortress.colony.buildings.machines.trap_work import TrapJob
from zztpp.fortress.colony.jobs.mechanics import Link
from zztpp.fortress.site.buildings.behaviours import rule_of, switched
from zztpp.fortress.site.buildings.kinds import Covering, building_kind
from zztpp.fortress.site.buildings.power.pumps import Pump
from zztpp.fortress.site.buildings.signals import NAME, Trigger
from zztpp.fortress.site.buildings.traps import Trap
from zztpp.fortress.site.map.terrain import MAGMA, OPEN

from .table import StoredSite, checks_site, require, require_known

STATE_FOR_JOB = {WorkPump: Pump, TrapJob: Trap, Link: Trigger}


@checks_site
def check_machines(site: StoredSite) -> Iterator[int]:
    raws, buildings = site.world.raws, site.scene.buildings
    switchable = {building.id for building in buildings if rule_of(switched, raws, building.kind)}
    for building in buildings:
        state = building.state
        require(not building.name or NAME.fullmatch(building.name), "a building's name is not one word")
        if isinstance(state, Trigger):
            require_known("a gate", switchable, state.links)
        if isinstance(state, Covering):
            footing = (*building_kind(raws, building.kind).footing, OPEN)
            is_sound = state.under.keys() <= set(building.cells) and set(state.under.values()) <= set(footing)
            require(is_sound, f"a {building.kind} lies on ground that it could not be built on")
            yield from state.under
        if isinstance(state, Pump):
            require(state.tank != MAGMA, "a pump holds a fluid that does not exist")
    for record, shape in STATE_FOR_JOB.items():
        fit = {building.id for building in buildings if isinstance(building.state, shape)}
        jobs = (job for job in site.jobs if isinstance(job, record))
        require_known("a machine", fit, (job.subjects()[0] for job in jobs))
