"""What dwarves do about enemies: soldiers as their squads are ordered, and civilians as they dare."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.courage import dares_to_fight
from zztpp.fortress.colony.people.traits import COWARD, has_trait
from zztpp.fortress.colony.society.family.childhood import run_from
from zztpp.fortress.colony.society.relations import is_infant
from zztpp.fortress.colony.work.table import is_emergency
from zztpp.fortress.site.buildings.traps import Trap
from zztpp.fortress.site.creatures import ai, shooting
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.stores.crowd import FRIGHT, WATCHFULNESS

from .alarm import is_in_refuge, place_in_refuge
from .duty import is_narrow
from .gear import Equip
from .records import Duty, Squad
from .squads import duty_of, place_of, quarry_of, squad_of


def face_danger(fort: Fort, dwarf: Creature) -> bool:
    """Fight or flee the nearest enemy. Returns whether that took the dwarf's turn."""
    squad = squad_of(fort, dwarf) if settler(dwarf).drafted else None
    if squad:
        return _fight_as_ordered(fort, dwarf, squad)
    enemy = _nearest_enemy(fort, dwarf, FRIGHT) or _sniper(fort, dwarf)
    if not enemy:
        return False
    is_child = dwarf.id in fort.colony.society.children
    if is_child and (is_infant(fort, dwarf) or not fort.colony.military.refuge):
        return run_from(fort, dwarf, enemy)
    is_caught = ai.apart(dwarf, enemy) <= 1 and not is_child
    if not _leave_job(fort, dwarf, enemy, is_caught):
        return False
    is_called_in = fort.colony.alarm and fort.colony.military.refuge and not is_in_refuge(fort, dwarf.cell)
    may_stand = ai.apart(dwarf, enemy) <= FRIGHT and not is_called_in
    fights = is_caught or (may_stand and dares_to_fight(fort, dwarf, enemy))
    if not (fights and ai.strike_or_chase(fort, dwarf, enemy)):
        _run(fort, dwarf, enemy)
    return True


def _nearest_enemy(fort: Fort, dwarf: Creature, sight: int) -> Creature | None:
    """A beast is an enemy to whoever it has attacked; and to soldiers, if it is fierce."""
    creatures = fort.creatures
    if creatures.any_foe_awake() and (foe := ai.nearest_of(fort, dwarf, ai.FOES, sight)):
        return foe
    beasts = [beast] if (beast := creatures.sides["wild"].get(dwarf.attacker)) else []
    if settler(dwarf).drafted:
        beasts += [
            one for one in creatures.crowd.near(dwarf, ["wild"], FRIGHT) if creatures.are_enemies(one, dwarf)
        ]
    return ai.closest(fort, dwarf, beasts, min(sight, FRIGHT)) if beasts else None


def _sniper(fort: Fort, dwarf: Creature) -> Creature | None:
    """Return the foe that last attacked a dwarf, if it could shoot it now."""
    foe = fort.creatures.sides["foe"].get(dwarf.attacker)
    return foe if foe and shooting.can_shoot(fort, foe) and shooting.has_shot_at(fort, foe, dwarf) else None


def _leave_job(fort: Fort, dwarf: Creature, enemy: Creature, is_caught: bool) -> bool:
    """Have a dwarf drop its job. Returns False if it goes on, with a lever or on its way to arm itself."""
    if job := fort.jobs.of_worker(dwarf):
        if (is_emergency(job) or isinstance(job, Equip)) and not is_caught:
            return False
        fort.jobs.release(job, f"interrupted by {fort.name_of(enemy)}")
    return True


def _run(fort: Fort, dwarf: Creature, enemy: Creature) -> None:
    """Run for the refuge, unless that way leads toward the enemy. Otherwise just get away."""
    ground = fort.ground
    if not is_in_refuge(fort, dwarf.cell) and (place := place_in_refuge(fort, dwarf)):
        if dwarf.goal != place or not dwarf.path or dwarf.path[-1] not in ground.neighbours(dwarf.cell):
            dwarf.goal, dwarf.path = place, ground.route(dwarf.cell, place)
        ahead = dwarf.path[-FRIGHT:]
        is_clear = ahead and min(ground.distance(cell, enemy.cell) for cell in ahead) > 1
        if is_clear and fort.creatures.walk(dwarf, place):
            return
    ai.flee(fort, dwarf, enemy)


def _fight_as_ordered(fort: Fort, soldier: Creature, squad: Squad) -> bool:
    """Strike whoever is at hand; or else shoot; or else go for an enemy, if the squad's duty allows."""
    enemy = _nearest_enemy(fort, soldier, WATCHFULNESS)
    if enemy and is_within_reach(fort, soldier, enemy):
        return _leave_job(fort, soldier, enemy, True) and ai.strike_or_chase(fort, soldier, enemy)
    is_shaken = enemy and ai.apart(soldier, enemy) <= 2 * FRIGHT and not dares_to_fight(fort, soldier, enemy)
    if enemy and is_shaken and _leave_job(fort, soldier, enemy, False):
        _run(fort, soldier, enemy)
        return True
    is_archer = shooting.can_shoot(fort, soldier)
    if is_archer and (target := _target_to_shoot(fort, soldier, squad, enemy)):
        return _leave_job(fort, soldier, target, False) and shooting.shoot(fort, soldier, target)
    quarry = _enemy_to_go_for(fort, soldier, squad, enemy, is_archer)
    if not quarry or _hangs_back(fort, soldier, squad) or not _leave_job(fort, soldier, quarry, False):
        return False
    return ai.strike_or_chase(fort, soldier, quarry)


def _hangs_back(fort: Fort, soldier: Creature, squad: Squad) -> bool:
    """A coward goes for nobody. Nor does one with no hand to fight with, or an archer with nothing else."""
    is_spent = squad.uniform.crossbow and not (squad.uniform.melee or shooting.can_shoot(fort, soldier))
    return is_spent or has_trait(fort, soldier, COWARD) or not bodies.working(soldier.parts, "grasp")


def _target_to_shoot(fort: Fort, archer: Creature, squad: Squad, nearest: Creature | None) -> Creature | None:
    """An archer who is nearly at its post goes on to it first, since that is where the cover is."""
    is_taking_post = archer.path and archer.thinks_at > fort.world.now and not settler(archer).job
    if is_taking_post and duty_of(fort, squad) in (Duty.POST, Duty.HOLD) and len(archer.path) <= FRIGHT:
        return None
    for chosen in (quarry_of(fort, squad), nearest):
        if chosen and shooting.has_shot_at(fort, archer, chosen):
            return chosen
    return shooting.target_for(fort, archer, ai.FOES) if fort.creatures.any_foe_awake() else None


def _enemy_to_go_for(
    fort: Fort, soldier: Creature, squad: Squad, nearest: Creature | None, is_archer: bool
) -> Creature | None:
    duty, ground = duty_of(fort, squad), fort.ground
    waits_for_traps = (
        duty not in (Duty.SALLY, Duty.ATTACK) and nearest and _is_beyond_traps(fort, soldier, nearest)
    )
    if duty is Duty.HOLD or waits_for_traps:
        return None
    if duty is Duty.POST and nearest:
        post = place_of(fort, squad)
        is_near = ground.distance(nearest.cell, post) <= fort.raws.tuning.military.post_reach
        return nearest if is_near and not is_archer and not is_narrow(fort, post) else None
    if duty is Duty.ATTACK and not (nearest and ai.apart(soldier, nearest) <= FRIGHT):
        return ai.closest(fort, soldier, filter(None, [quarry_of(fort, squad)]), ai.RAID_SIGHT) or nearest
    if duty is Duty.SALLY and not nearest and fort.creatures.any_foe_awake():
        return ai.nearest_of(fort, soldier, ai.FOES, ai.RAID_SIGHT)
    return nearest


def _is_beyond_traps(fort: Fort, soldier: Creature, enemy: Creature) -> bool:
    """Tell whether a raider has yet to cross a trap that is set. One who shoots is not waited for."""
    if enemy.errand != "raid" or _sniper(fort, soldier):
        return False
    on_the_way = filter(None, map(fort.buildings.at.get, fort.ground.route(soldier.cell, enemy.cell)[1:]))
    return any(one.built and isinstance(one.state, Trap) and not one.state.sprung for one in on_the_way)
