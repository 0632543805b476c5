"""Drill with a weapon, and practice with a crossbow."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.rooms.benefits import training_place, worth_of_drill
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures.fighting import carried
from zztpp.fortress.site.creatures.shooting import (
    BOLT,
    CROSSBOW,
    MARKSMANSHIP,
    bolts_of,
    line_of_fire,
    spend_bolt,
)
from zztpp.fortress.site.entities import Building, Creature

from .records import Squad

TARGET = "target"
SHOOTING_DISTANCES = (5, 4, 3)
SPELL_TICKS, SHOT_TICKS = 600, 200
FEWEST_BOLTS = 10
"""An archer with no more than these keeps them for the enemy."""


class Train(Job, tag="train"):
    pass


class Aim(Job, tag="aim"):
    pass


class ShootAtTarget(Job, tag="shoot at target", kw_only=True):
    target: int

    def subjects(self) -> tuple[int, ...]:
        return (self.target,)


def start_training(fort: Fort, soldier: Creature, squad: Squad) -> None:
    """Soldiers train in the barracks or at the meeting place, or where they are if they cannot get there.

    One with a crossbow practises with that, at a target if it can. With both arms it keeps both skills up.
    """
    is_better_shot = soldier.skill(MARKSMANSHIP) > soldier.skill("fighting")
    shoots = carried(fort, soldier, CROSSBOW) and not (squad.uniform.melee and is_better_shot)
    if shoots and bolts_of(fort, soldier) > FEWEST_BOLTS and _go_to_the_range(fort, soldier):
        return
    place, components = training_place(fort, soldier) or fort.colony.meeting, fort.ground.components
    is_in_reach = components[place] == components[soldier.cell]
    place = fort.creatures.free_cell_near(place, soldier) if is_in_reach else 0
    fort.jobs.begin(Aim(cell=place) if shoots else Train(cell=place), soldier)


def _go_to_the_range(fort: Fort, archer: Creature) -> bool:
    """Each target serves one archer at a time."""
    taken = {job.target for job in fort.jobs.of_kind(ShootAtTarget)}
    for target in fort.buildings.built(TARGET):
        if target.id not in taken and (mark := _shooting_mark(fort, archer, target)):
            fort.jobs.begin(ShootAtTarget(cell=mark, target=target.id), archer)
            return True
    return False


def _shooting_mark(fort: Fort, archer: Creature, target: Building) -> int:
    """Find a cell to shoot from, a few tiles off in a straight line, or return 0."""
    ground = fort.ground
    for far in SHOOTING_DISTANCES:
        for across, down in ((-far, 0), (far, 0), (0, -far), (0, far)):
            if ground.inside(*(place := (target.x + across, target.y + down, target.z))):
                cell = ground.cell(*place)
                is_in_reach = ground.components[cell] == ground.components[archer.cell]
                if is_in_reach and line_of_fire(fort, cell, target.cell):
                    return cell
    return 0


def _drill(fort: Fort, soldier: Creature, skill: str, amount: int = 1) -> None:
    """The highest levels are learnt only in battle."""
    if soldier.skill(skill) < fort.raws.tuning.military.best_drill_level:
        soldier.practise(skill, amount)


@job_kind(Train, "training", (go_there, work(SPELL_TICKS)), yields_to_needs=True)
def train(fort: Fort, soldier: Creature, job: Train) -> None:
    _drill(fort, soldier, "fighting", worth_of_drill(fort, soldier))


@job_kind(Aim, "drilling with a crossbow", (go_there, work(SPELL_TICKS)), yields_to_needs=True)
def drill_with_crossbow(fort: Fort, archer: Creature, job: Aim) -> None:
    _drill(fort, archer, MARKSMANSHIP)


@job_kind(ShootAtTarget, "shooting at a target", (go_there, work(SHOT_TICKS)), yields_to_needs=True)
def shoot_at_target(fort: Fort, archer: Creature, job: ShootAtTarget) -> None:
    """Most bolts are pulled out of the target whole."""
    if bundle := carried(fort, archer, BOLT):
        _drill(fort, archer, MARKSMANSHIP)
        flight = line_of_fire(fort, archer.cell, fort.buildings[job.target].cell)
        fort.creatures.shots.append((fort.world.now, flight))
        if fort.dice.chance(fort.raws.tuning.military.practice_bolts_broken / 100):
            spend_bolt(fort, archer, bundle)
