"""Prisoners: how the beaten yield, are led to the jail, and get away."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import PostedJob
from zztpp.fortress.colony.rooms.records import JAIL
from zztpp.fortress.colony.rooms.worth import room_at, rooms_of
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.creatures.ai import FOES, edge_cell
from zztpp.fortress.site.creatures.captivity import Captured, capture, unbind
from zztpp.fortress.site.creatures.fighting import Stunned
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.scene import Scene

from .records import Prisoner
from .squads import squad_of

YIELDING_ROLES = ("people", "tribe", "wizard")
GUARDING_DISTANCE = 6
ESCAPING = "escape"
"""The fate of one who has got loose and is still on the map."""


class Escort(PostedJob, tag="escort", kw_only=True):
    captive: int
    jail: int
    """The cell that it is led to."""

    def subjects(self) -> tuple[int, ...]:
        return (self.captive,)


@dataclass
class PrisonerJailed(Event):
    topic = "threat"
    captive: Creature
    warder: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.warder)} has led {introduce(scene, self.captive)} to the jail."
        return Announcement(text, self.captive.cell, "detail")


@dataclass
class PrisonerEscaped(Event):
    topic = "threat"
    captive: Creature
    rescuer: Creature | None
    was_jailed: bool

    def announcement(self, scene: Scene) -> Announcement:
        who, cell = introduce(scene, self.captive), self.captive.cell
        if self.rescuer:  # It is part of a fight, which is summed up when it ends.
            whom = who if self.captive.name else "a comrade"
            return Announcement(f"{introduce(scene, self.rescuer)} has cut {whom} loose.", cell, "detail")
        if self.was_jailed:
            advice = "A soldier posted near, or a locked door, holds prisoners."
            return Announcement(f"{who} has broken out of the jail.", cell, advice=advice)
        return Announcement(f"{who} has slipped its bonds.", cell, advice="Prisoners are safer in a jail.")

    def together(self, scene: Scene) -> str:
        return "{count} prisoners have got loose."


def captives(fort: Fort) -> list[Creature]:
    """List the prisoners, in the order in which they were taken."""
    held = fort.creatures.sides["captive"]
    return [held[number] for number in fort.colony.military.prisoners if number in held]


def is_jailed(fort: Fort, captive: Creature) -> bool:
    return room_at(fort, captive.cell, JAIL) is not None


def is_guarded(fort: Fort, captive: Creature) -> bool:
    near = fort.creatures.crowd.near(captive, ["colony"], GUARDING_DISTANCE)
    return any(settler(dwarf).drafted for dwarf in near)


def escape_percent(fort: Fort, captive: Creature) -> float:
    """Return the chance that a prisoner gets loose in a week, if it has a way off the map."""
    tuning = fort.raws.tuning.military
    percent = tuning.escapes_from_jail if is_jailed(fort, captive) else tuning.escapes_from_bonds
    return percent * (tuning.escapes_past_guards / 100 if is_guarded(fort, captive) else 1)


@reacts(Stunned, on=Fort)
def yield_when_beaten(fort: Fort, event: Stunned) -> None:
    """One who can speak may yield to the soldier who has felled it, if its squad has a jail to take it to."""
    beaten, victor = event.creature, fort.dwarves.get(event.creature.attacker)
    if beaten.side != "foe" or not victor or not is_within_reach(fort, victor, beaten):
        return
    squad, can_speak = squad_of(fort, victor), fort.raws.creatures[beaten.species].role in YIELDING_ROLES
    is_spared = squad and squad.gives_quarter and beaten.home is not None and rooms_of(fort, JAIL)
    if can_speak and is_spared and fort.dice.chance(fort.raws.tuning.military.beaten_who_yield / 100):
        capture(fort, beaten, beaten.cell, event.id, victor)


@reacts(Captured, on=Fort)
def enter_prisoner(fort: Fort, event: Captured) -> None:
    prisoners = fort.colony.military.prisoners
    prisoners.pop(event.captive.id, None)
    prisoners[event.captive.id] = Prisoner(fort.world.now, event.id)


@reacts(Died, on=Fort)
def strike_off_prisoner(fort: Fort, event: Died) -> None:
    if fort.colony.military.prisoners.pop(event.victim.id, None):
        fort.jobs.end_those_about(event.victim.id)


def let_loose(fort: Fort, captive: Creature, fate: str, is_hostile: bool) -> None:
    """Unbind a prisoner. Its record stays until it has left the map, when `fate` has its consequences."""
    prisoner = fort.colony.military.prisoners[captive.id]
    prisoner.fate, prisoner.due = fate, 0
    fort.jobs.end_those_about(captive.id)
    unbind(fort, captive, is_hostile)


def _escape(fort: Fort, captive: Creature, rescuer: Creature | None = None) -> None:
    prisoner = fort.colony.military.prisoners[captive.id]
    escape = PrisonerEscaped(captive, rescuer, is_jailed(fort, captive), cause=prisoner.cause)
    prisoner.cause = captive.arrival = post(fort, escape)
    let_loose(fort, captive, ESCAPING, is_hostile=True)


@every(DAY)
def try_bonds(fort: Fort) -> None:
    components, prisoners = fort.ground.components, fort.colony.military.prisoners
    for number in [number for number in prisoners if number not in fort.creatures]:  # It flew off.
        del prisoners[number]
    for captive in captives(fort):
        if fort.dice.chance(escape_percent(fort, captive) / 100 / 7):
            way_out = edge_cell(fort, captive.cell)
            if way_out and components[way_out] == components[captive.cell]:
                _escape(fort, captive)


@every(2 * HOUR)
def mind_prisoners(fort: Fort) -> None:
    """Comrades free a prisoner whom no soldier guards. Haulers are sent for those who are not in the jail."""
    if not fort.creatures.sides["captive"]:
        return
    for job in fort.jobs.of_kind(Escort):
        is_stale = fort.creatures[job.captive].cell != job.cell or not room_at(fort, job.jail, JAIL)
        if is_stale and not job.worker:
            fort.jobs.end(job)
    escorts = {job.captive: job.jail for job in fort.jobs.of_kind(Escort)}
    for captive in captives(fort):
        near = fort.creatures.crowd.near(captive, FOES, 1)
        comrade = next((foe for foe in near if foe.home is not None and foe.home == captive.home), None)
        if comrade and not is_guarded(fort, captive):
            _escape(fort, captive, comrade)
        elif captive.id in escorts or is_jailed(fort, captive) or _is_in_the_fray(fort, captive):
            continue
        elif jail := place_in_jail(fort, captive, set(escorts.values())):
            escorts[captive.id] = jail
            fort.jobs.add(Escort(cell=captive.cell, captive=captive.id, jail=jail))


def _is_in_the_fray(fort: Fort, captive: Creature) -> bool:
    return bool(fort.creatures.crowd.near(captive, FOES, fort.raws.tuning.military.crossbow_range))


def place_in_jail(fort: Fort, captive: Creature, promised: set[int]) -> int:
    """Return a tile of a jail that no prisoner has and that a captive can be led to, or 0."""
    components = fort.ground.components
    taken = promised | {other.cell for other in fort.creatures.sides["captive"].values()}
    cells = (cell for jail in rooms_of(fort, JAIL) for cell in jail.cells if cell not in taken)
    in_reach = [cell for cell in cells if 0 < components[cell] == components[captive.cell]]
    return min(in_reach, key=lambda cell: cell in fort.buildings.at, default=0)


def lead_captive(fort: Fort, warder: Creature, job: Escort) -> bool:
    """The step of fetching a captive and walking to the jail, with the captive one step behind."""
    captive, creatures, behind = fort.creatures[job.captive], fort.creatures, warder.cell
    if captive.cell == job.jail:
        return True
    if not is_within_reach(fort, warder, captive):
        has_way = creatures.stride(warder, captive.cell)
    elif warder.cell == job.jail:
        creatures.move(captive, job.jail)
        has_way = True
    elif (has_way := creatures.walk(warder, job.jail)) and warder.cell != behind:
        creatures.move(captive, behind)
    if not has_way:
        fort.jobs.end(job)
    return False


@job_kind(Escort, "leading a prisoner to jail", (lead_captive,), labour="hauling", urgency=Urgency.NURSING)
def lock_up(fort: Fort, warder: Creature, job: Escort) -> None:
    cause = fort.colony.military.prisoners[job.captive].cause
    post(fort, PrisonerJailed(fort.creatures[job.captive], warder, cause=cause))
