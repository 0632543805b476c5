"""Leading a force on the map: arming it, and every hour choosing where it goes and whether it stays."""

from __future__ import annotations

from collections import Counter

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.threats import lessons
from zztpp.fortress.colony.threats.armies import ForceFormed
from zztpp.fortress.colony.threats.forces import members_of
from zztpp.fortress.colony.threats.reasons import BLOOD, CONQUEST, LOOT
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.site.creatures.outfits import arm, arm_archer, give_shield
from zztpp.fortress.site.creatures.shooting import MARKSMANSHIP
from zztpp.fortress.site.entities import TOP_SKILL, Creature
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.map.terrain import OUTSIDE

from . import breaches, tactics
from .retreat import withdraw
from .wants import WANTS, is_sated, let_child_go

MAIL = "mail"


@reacts(ForceFormed, on=Fort)
def take_the_field(fort: Fort, event: ForceFormed) -> None:
    force, kit, tuning = event.force, event.force.kit, fort.raws.tuning.sieges
    force.storms_at = fort.world.now + (tuning.starving_days * DAY if force.stays else 0)
    force.leaves = force.storms_at + (tuning.stay_days + kit.extra_days) * DAY
    if force.stays:
        force.want = CONQUEST
    for place, foe in enumerate(reversed(event.warriors)):  # The leader is last, and so has no other task.
        is_armoured = foe.figure is not None or force.count >= tuning.least_armoured
        foe.tactic = (tactics.sapper if place < kit.sappers else tactics.warrior).name
        is_archer = kit.sappers <= place < kit.sappers + kit.archers
        if not (is_archer and arm_archer(fort, foe, "iron" if is_armoured else "copper")):
            arm(fort, foe, is_armoured)
            if kit.shields:
                give_shield(fort, foe)
        if force.count >= tuning.least_mailed and MAIL in fort.raws.items:
            fort.items.give(foe, fort.items.new(MAIL, "iron"))
        _season(fort, foe, len(event.warriors))
    trolls = [
        fort.creatures.spawn(tuning.troll, "foe", event.entry, errand="raid", tactic=tactics.troll.name)
        for _ in range(kit.trolls if lessons.troll_species(fort) else 0)
    ]
    for foe in (*event.warriors, *trolls):
        # The force gives the word to leave. This is in case it never does.
        foe.aim, foe.leaves, foe.reason, foe.arrival = force.id, force.leaves + DAY, force.why, force.arrival
        force.members.append(foe.id)
    force.came = len(force.members)


def _season(fort: Fort, foe: Creature, heads: int) -> None:
    """Make the warriors of a large force veterans, or a few drilled dwarves would beat any number of them."""
    tuning = fort.raws.tuning.sieges
    added = min(heads // tuning.warriors_a_skill_level, tuning.most_added_skill)
    for skill in ("fighting", MARKSMANSHIP):
        foe.learn(skill, min(foe.skill(skill) + added, TOP_SKILL))


@every(HOUR)
def lead_forces(fort: Fort) -> None:
    for force in fort.colony.threats.forces:
        if force.arrived and not force.ended:
            members = members_of(fort, force)
            force.members = [member.id for member in members]
            if force.carrier and force.carrier not in force.members:
                let_child_go(fort, force)
            if not force.outcome:
                _lead(fort, force, [member for member in members if member.leaves > fort.world.now])
            if not members:
                force.ended = fort.world.now


def _lead(fort: Fort, force: Force, members: list[Creature]) -> None:
    now, want = fort.world.now, WANTS[force.want]
    if want.is_met(fort, force) or (force.gains and not members):
        withdraw(fort, force, want.outcome, has_failed=False)
    elif is_sated(fort, force):
        withdraw(fort, force, WANTS[BLOOD].outcome, has_failed=False)
    elif breaches.is_flooded(fort, force):
        withdraw(fort, force, "have been flooded out of their tunnel", True, lessons.WATER.name)
    elif now >= force.leaves or not members:
        withdraw(fort, force, "have run out of food", not (force.gains or force.kills), force.barred_by)
    elif not (front := _front(fort, members)):
        return
    elif target := want.find(fort, force, front):
        _make_for(fort, force, members, front, target)
    elif force.want != LOOT:
        force.want, force.quarry = LOOT, 0
    else:
        withdraw(fort, force, "have found nothing more to take", has_failed=False)


def _front(fort: Fort, members: list[Creature]) -> int:
    """Return a cell of the ground that most of a force stands on, or 0 if all are afloat."""
    components = fort.ground.components
    cells = [member.cell for member in members if components[member.cell]]
    heads = Counter(components[cell] for cell in cells)
    return max(cells, key=lambda cell: heads[components[cell]], default=0)


def _make_for(fort: Fort, force: Force, members: list[Creature], front: int, target: int) -> None:
    components = fort.ground.components
    if components[force.camp] != components[front]:
        force.camp = _camp_site(fort, front, target)
    if fort.world.now < force.storms_at:
        force.goal = _anyone_outside(fort, force, front)
    elif components[target] == components[front]:
        force.goal, force.barred_by, force.barred_since = target, "", 0
        force.breach.stand = force.breach.next_plan = 0
    elif components[target]:
        force.goal = 0
        _break_in(fort, force, members, front, target)


def _camp_site(fort: Fort, front: int, target: int) -> int:
    """Choose a cell under the sky, a little short of the way in or of what bars it."""
    ground, door = fort.ground, target
    if ground.components[target] != ground.components[front]:
        barred = breaches.survey(fort, front, target)[1] or breaches.tunnel(fort, front, target)
        door = barred[-1] if barred else front
    outside = [cell for cell in ground.route(front, door) if ground.marks[cell] & OUTSIDE]
    return outside[: fort.raws.tuning.sieges.camp_distance + 1][-1] if outside else front


def _anyone_outside(fort: Fort, force: Force, front: int) -> int:
    ground, components = fort.ground, fort.ground.components
    cells = (dwarf.cell for dwarf in fort.dwarves.values() if ground.marks[dwarf.cell] & OUTSIDE)
    exposed = (cell for cell in cells if components[cell] == components[front])
    return min(exposed, key=lambda cell: ground.distance(cell, force.camp), default=0)


def _break_in(fort: Fort, force: Force, members: list[Creature], front: int, target: int) -> None:
    """Keep the trolls or the sappers at work. A force that has neither soon gives up."""
    now, breach, components = fort.world.now, force.breach, fort.ground.components
    tasks = Counter(member.tactic for member in members if components[member.cell] == components[front])
    trolls, sappers = tasks[tactics.troll.name], tasks[tactics.sapper.name]
    if breach.stand and not (
        (sappers if breach.is_dug else trolls) and breaches.is_workable(fort, force, front)
    ):
        breach.stand = breach.next_plan = 0
    if not breach.stand and now >= breach.next_plan:
        breaches.plan_breach(fort, force, front, target, trolls, sappers)
    force.barred_since = 0 if breach.stand else force.barred_since or now
    if force.barred_since and now - force.barred_since >= fort.raws.tuning.sieges.patience_days * DAY:
        lost_its_means = force.losses and (force.kit.sappers and not sappers)
        withdraw(fort, force, "have found no way in", True, "" if lost_its_means else force.barred_by)
