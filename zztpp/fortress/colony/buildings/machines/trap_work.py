"""Making traps ready again, and giving them more weapons. None of it can be done with an enemy near."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import in_words, use_up
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.buildings.defences.cage_traps import CAGE_TRAP, CageUsed
from zztpp.fortress.site.buildings.defences.weapon_traps import WEAPON_TRAP, weapons_in
from zztpp.fortress.site.buildings.traps import TRAP, Trap
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import reacts


class TrapJob(BuildingJob, kw_only=True):
    """What it takes becomes part of the trap."""


class ResetTrap(TrapJob, tag="reset trap"):
    pass


class ArmTrap(TrapJob, tag="arm trap"):
    pass


def sprung_traps(fort: Fort) -> list[Building]:
    traps = (trap for kind in (TRAP, WEAPON_TRAP, CAGE_TRAP) for trap in fort.buildings.built(kind.name))
    return [trap for trap in traps if isinstance(trap.state, Trap) and trap.state.sprung]


def _why_unsafe(fort: Fort, job: TrapJob) -> str:
    safe = fort.raws.tuning.machines.safe_from_enemies
    is_unsafe = any(
        fort.ground.distance(foe.cell, job.cell) <= safe for foe in fort.creatures.foes_in_sight()
    )
    return "an enemy is too near" if is_unsafe else ""


def _give_up_if_unsafe(fort: Fort, mechanic: Creature, job: TrapJob) -> bool:
    if why := _why_unsafe(fort, job):
        fort.jobs.release(job, why)
    return not why


@every(3 * HOUR)
def call_mechanics_to_traps(fort: Fort) -> None:
    for trap in sprung_traps(fort):
        if not trap.job:
            cage = fort.raws.buildings[trap.kind].takes[1:] if trap.kind == CAGE_TRAP.name else []
            trap.job = fort.jobs.add(ResetTrap(cell=trap.cell, building=trap.id, takes=cage)).id


STEPS = (
    fetch,
    go_there,
    work(lambda fort, job: fort.raws.tuning.machines.resetting_work),
    _give_up_if_unsafe,
)


def make_ready(fort: Fort, mechanic: Creature, job: TrapJob) -> None:
    trap, pieces = fort.buildings[job.building], use_up(fort, job)
    trap.pieces += pieces
    fort.colony.wealth += sum(piece.value(fort.raws) for piece in pieces)
    trap.state.sprung = False


for _record, _doing in ((ResetTrap, "resetting a trap"), (ArmTrap, "arming a trap")):
    job_kind(_record, _doing, STEPS, labour="mechanics", urgency=Urgency.BUILDING, waits_for=_why_unsafe)(
        make_ready
    )


@reacts(CageUsed, on=Fort)
def write_off_cage(fort: Fort, event: CageUsed) -> None:
    fort.colony.wealth -= sum(cage.value(fort.raws) for cage in event.cages)


def trap_weapons(fort: Fort) -> list[str]:
    """List the kinds of item that a weapon trap can hold."""
    return "|".join(fort.raws.buildings[WEAPON_TRAP.name].takes[1:]).split("|")


def arm(fort: Fort, trap: Building, kind: str, material: str = "") -> None:
    """Order one more weapon for a weapon trap."""
    most = fort.raws.tuning.machines.most_trap_weapons
    if not trap.built:
        raise Refused("The weapon trap has not been built yet.")
    if kind not in trap_weapons(fort):
        raise Refused(f"A trap cannot swing {a(kind)}. It takes {a(in_words('|'.join(trap_weapons(fort))))}.")
    ordered = sum(job.building == trap.id for job in fort.jobs.of_kind(ArmTrap))
    if len(weapons_in(fort, trap)) + ordered >= most:
        raise Refused(f"A trap holds at most {counted(most, 'weapon')}.")
    fort.jobs.add(ArmTrap(cell=trap.cell, building=trap.id, takes=[f"{material} {kind}".strip()]))


@standing_alert
def traps_to_reset(fort: Fort) -> Iterator[Alert]:
    if traps := sprung_traps(fort):
        advice = "A mechanic resets them when no enemy is near. A cage trap needs a new cage."
        yield Alert(f"{counted(len(traps), 'trap')} to reset", traps[0].cell, Severity.NOTICE, advice)
