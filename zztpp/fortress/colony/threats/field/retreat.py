"""How a force counts its dead, loses heart and turns for home, and what its people learn from it."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats import lessons
from zztpp.fortress.colony.threats.armies import disband
from zztpp.fortress.colony.threats.forces import folk, force_of, grudge_of, members_of
from zztpp.fortress.colony.threats.pace import DifficultySet, enemies_come
from zztpp.fortress.colony.threats.reasons import HEAD
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.creatures.captivity import Captured
from zztpp.fortress.site.creatures.fighting import Struck
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.creatures.shooting import can_shoot
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.map.terrain import DEEP, MAGMA
from zztpp.fortress.site.scene import Scene

MOST_TRAPS_REMEMBERED = 40
COSTLY = 4
"""A force that succeeds learns nothing unless it lost one in so many."""
FEWEST_TO_BE_HATED = 2
"""A dwarf who kills so many of one force is wanted by the next."""


@dataclass
class ArmyWithdrew(Event):
    topic = "threat"
    force: Force
    cell: int
    """It is 0 if none is left."""
    lesson: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{folk(scene, self.force)} {self.force.outcome}{', and are leaving' if self.cell else ''}."
        if self.lesson:
            text += f" Their people will remember {lessons.remembered([self.lesson])}."
        return Announcement(text, self.cell, "news" if self.cell or self.lesson else "detail")


def withdraw(fort: Fort, force: Force, outcome: str, has_failed: bool, lesson: str = "") -> None:
    """Turn a force for home. Unless a lesson is given, it learns from what killed most of it."""
    members, grudge = members_of(fort, force), grudge_of(fort, force.group)
    force.outcome, force.has_failed, force.goal, force.breach.stand = outcome, has_failed, 0, 0
    for member in members:
        member.leaves, member.thinks_at = min(member.leaves, fort.world.now), 0
    if not lesson and (has_failed or sum(force.losses.values()) * COSTLY >= force.came):
        lesson = max(sorted(force.losses), key=force.losses.__getitem__, default="")
    if lesson == lessons.SOLDIERS.name and _was_beaten_by_one(fort, force):
        lesson = lessons.CHAMPION.name
    if lesson:
        lessons.learn(grudge, lesson)
    slayer = max(sorted(force.slayers), key=force.slayers.__getitem__, default=0)
    grudge.slayer = slayer if force.slayers.get(slayer, 0) >= FEWEST_TO_BE_HATED else 0
    grudge.is_sore, grudge.dead = has_failed, grudge.dead + sum(force.losses.values())
    cell = members[0].cell if members else 0
    grudge.cause = post(fort, ArmyWithdrew(force, cell, lesson, cause=force.arrival))


def _was_beaten_by_one(fort: Fort, force: Force) -> bool:
    tuning, most = fort.raws.tuning.sieges, max(force.slayers.values(), default=0)
    is_most_of_them = 100 * most >= tuning.champions_share * sum(force.slayers.values())
    return most >= tuning.champions_kills and is_most_of_them


def _count_loss(fort: Fort, lost: Creature, lesson: str) -> None:
    for force in fort.colony.threats.forces:
        if force.is_attacking and lost.id in force.members:
            force.members.remove(lost.id)
            force.losses[lesson] = force.losses.get(lesson, 0) + 1
            if sum(force.losses.values()) >= force.came:
                withdraw(fort, force, "have all fallen", has_failed=True)
            elif force.leader is not None and lost.figure == force.leader:
                withdraw(fort, force, "have lost their leader", has_failed=True)
            elif 100 * sum(force.losses.values()) >= force.came * fort.raws.tuning.sieges.losses_borne:
                withdraw(fort, force, "have lost heart", has_failed=True)


@reacts(Died, on=Fort)
def count_the_fallen(fort: Fort, event: Died) -> None:
    dead, killer = event.victim, event.killer
    if dead.settler:
        if killer and killer.side == "foe" and (force := force_of(fort, killer)):
            force.kills += 1
        for force in fort.colony.threats.forces:
            force.gains += force.is_attacking and force.want == HEAD and force.quarry == dead.id
    elif dead.side == "foe" and (force := force_of(fort, dead)):
        if killer and killer.settler:
            force.slayers[killer.id] = force.slayers.get(killer.id, 0) + 1
        _count_loss(fort, dead, _what_killed(fort, force, dead, killer).name)


def _what_killed(fort: Fort, force: Force, dead: Creature, killer: Creature | None) -> lessons.Lesson:
    if fort.ground.fluid[dead.cell] & (DEEP | MAGMA):
        return lessons.WATER
    if killer:
        return lessons.CROSSBOWS if can_shoot(fort, killer) else lessons.SOLDIERS
    return lessons.TRAPS if grudge_of(fort, force.group).traps else lessons.SOLDIERS


@reacts(Captured, on=Fort)
def count_the_captured(fort: Fort, event: Captured) -> None:
    for force in fort.colony.threats.forces:
        if event.captive.id in force.members and not event.captor:
            _remember_trap(fort, force, event.captive.cell)
    _count_loss(fort, event.captive, (lessons.SOLDIERS if event.captor else lessons.TRAPS).name)


@reacts(Struck, on=Fort)
def note_the_trap(fort: Fort, event: Struck) -> None:
    victim = event.defender
    if isinstance(event.attacker, str) and victim.side == "foe" and (force := force_of(fort, victim)):
        _remember_trap(fort, force, victim.cell)


def _remember_trap(fort: Fort, force: Force, cell: int) -> None:
    building, known = fort.buildings.at.get(cell), grudge_of(fort, force.group).traps
    if building and building_kind(fort.raws, building.kind).is_trap and cell not in known:
        known.append(cell)
        del known[:-MOST_TRAPS_REMEMBERED]


@reacts(DifficultySet, on=Fort)
def make_peace(fort: Fort, event: DifficultySet) -> None:
    if not enemies_come(fort):
        for army in list(fort.colony.armies):
            disband(fort, army, "turned back")
        for force in fort.colony.threats.forces:
            if force.is_attacking:
                withdraw(fort, force, "have thought better of it", has_failed=False)
