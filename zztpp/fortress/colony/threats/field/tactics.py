"""What each member of a force does with a turn. The force does the thinking, in `command.py`.

A member walks to the one cell that its force has chosen, and leaves any fighting to the usual rule of foes.
"""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.forces import force_of, members_of
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.site.buildings.behaviours import EVASIONS
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.footwork import is_within_reach, press_on
from zztpp.fortress.site.creatures.tactics import Tactic, tactic
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.scene import Scene

from .breaches import smash_trap, work_at_face
from .nets import throw_net
from .wants import WANTS, carry_child

Duty = Callable[[Fort, Force, Creature], bool]
CAMP_RADIUS, GANG_RADIUS, STALE_GOAL = 5, 8, 3
"""In tiles: how far a camp spreads, how near a sapper must be to help, and how far a goal may move unseen."""
HEADS_A_TILE = 6
"""A camp spreads a tile farther for each so many in it."""
RESTING_TURNS, STRIDE, SMASHING_CHANCE = 8, 8, 0.1
PICKETS = 3
"""One in this many of a siege leaves the camp to hunt whoever is outside."""
TROLLS_START = DAY // 2
"""The warriors let their trolls go so far ahead."""
LEADERS_PATIENCE = 4 * DAY


def _duty(name: str, doing: str) -> Callable[[Duty], Tactic]:
    """Declare a tactic that applies while its foe has a force and is not on its way home."""

    def declare(duty: Duty) -> Tactic:
        def rule(scene: Scene, foe: Creature) -> bool:
            if not (force := force_of(scene, foe)) or not isinstance(scene, Fort):
                foe.tactic, foe.aim = "", 0
                return False
            if foe.id == force.carrier:
                carry_child(scene, force, foe)
                return True
            return foe.leaves > scene.world.now and duty(scene, force, foe)

        return tactic(name, doing)(rule)

    return declare


@_duty("warrior", "raiding")
def warrior(fort: Fort, force: Force, foe: Creature) -> bool:
    want, now = WANTS[force.want], fort.world.now
    if now < foe.thinks_at and not (foe.attacker or foe.path):
        return True
    is_storming = now >= force.storms_at
    if is_storming and want.seize and want.seize(fort, force, foe):
        return True
    if throw_net(fort, force, foe) or ai.skirmish(fort, foe):
        return True
    sight = ai.SIGHT if want.is_bloodthirsty else fort.raws.tuning.sieges.engages_within
    if _has_enemy_near(fort, force, foe, sight):
        return False
    if force.goal and not _hangs_back(force, foe, now) and (is_storming or not foe.id % PICKETS):
        return _is_held_by_trap(fort, force, foe) or _go(fort, force, foe)
    return _keep_to_camp(fort, force, foe)


def _hangs_back(force: Force, foe: Creature, now: int) -> bool:
    """Trolls go first. A leader, whose death would send them all home, waits in camp until blood is shed."""
    if force.leader is not None and foe.figure == force.leader and len(force.members) > 2:
        return not (force.losses or force.kills) and now < force.storms_at + LEADERS_PATIENCE
    return bool(force.kit.trolls) and foe.tactic != troll.name and now < force.storms_at + TROLLS_START


@_duty("troll", "smashing a way in")
def troll(fort: Fort, force: Force, foe: Creature) -> bool:
    traps = (_trap_at(fort, cell) for cell in fort.ground.neighbours(foe.cell))
    if (trap := next(filter(None, traps), None)) and not _has_enemy_near(fort, force, foe, 1):
        if fort.dice.chance(SMASHING_CHANCE):
            smash_trap(fort, force, trap)
        return True
    if force.breach.stand and not force.breach.is_dug:
        return _work(fort, force, foe)
    return warrior.rule(fort, foe)


@_duty("sapper", "sapping")
def sapper(fort: Fort, force: Force, foe: Creature) -> bool:
    if force.breach.stand and force.breach.is_dug:
        return _work(fort, force, foe)
    return warrior.rule(fort, foe)


def _work(fort: Fort, force: Force, worker: Creature) -> bool:
    """Go to the breach and work there. Those who cannot get at the face carry the spoil."""
    if _has_enemy_near(fort, force, worker, 2):
        return False
    stand = force.breach.stand
    at_the_face = next((one for one in fort.creatures.at(stand) if one.aim == force.id), None)
    if not at_the_face or fort.ground.distance(worker.cell, stand) > GANG_RADIUS:
        return press_on(fort, worker, stand)
    gang = force.kit.sappers if force.breach.is_dug else force.kit.trolls
    work_at_face(fort, force, worker.cycle, gang)
    return True


def _has_enemy_near(fort: Fort, force: Force, foe: Creature, sight: int) -> bool:
    """Those on other levels are passed over, since the way to them may be long. A child is wanted alive."""
    enemy = ai.nearest_of(fort, foe, ai.PREY, max(sight, 4))
    if not enemy or (enemy.id == force.quarry and WANTS[force.want].seize):
        return False
    return is_within_reach(fort, foe, enemy) or (enemy.z == foe.z and ai.apart(foe, enemy) <= sight)


def _go(fort: Fort, force: Force, foe: Creature) -> bool:
    """Take a step toward the force's goal. An old route does until its end is far from the goal.

    With no enemy near, and no traps to leave to a troll, the next few steps need no thought.
    """
    goal, now = force.goal, fort.world.now
    is_route_good = foe.path and fort.ground.distance(foe.goal, goal) <= max(len(foe.path) // 2, STALE_GOAL)
    has_way = press_on(fort, foe, foe.goal if is_route_good else goal)
    foe.thinks_at = 0 if force.kit.trolls else now + min(len(foe.path), STRIDE) * foe.cycle
    return has_way


def _keep_to_camp(fort: Fort, force: Force, foe: Creature) -> bool:
    """Walk to the camp and rest there. One who comes up against its edge stops, and does not push in."""
    far = fort.ground.distance(foe.cell, force.camp) if force.camp else 0
    is_at_its_edge = foe.path and any(not ahead.path for ahead in fort.creatures.at(foe.path[-1]))
    if far > CAMP_RADIUS + force.came // HEADS_A_TILE and not is_at_its_edge:
        return press_on(fort, foe, force.camp)
    ai.stroll(fort, foe, force.camp)
    foe.attacker = 0
    fort.creatures.wait(foe, RESTING_TURNS)
    return True


def _trap_at(fort: Fort, cell: int) -> Building | None:
    building = fort.buildings.at.get(cell)
    kind = building and building.built and building_kind(fort.raws, building.kind)
    return building if kind and kind.is_trap and kind.breakable else None


def _is_held_by_trap(fort: Fort, force: Force, foe: Creature) -> bool:
    """While a troll lives, the others stop short of a trap and leave it to the troll.

    Nor do they push past a troll, or in a corridor it would never get to the front.
    """
    if not (force.kit.trolls and foe.path):
        return False
    if any(ahead.tactic == troll.name for ahead in fort.creatures.at(foe.path[-1])):
        return foe.tactic != troll.name
    is_at_a_trap = _trap_at(fort, foe.path[-1]) is not None
    return is_at_a_trap and any(member.tactic == troll.name for member in members_of(fort, force))


def knows_of_trap(scene: Scene, trap: Building, foe: Creature) -> bool:
    force = force_of(scene, foe) if foe.side == "foe" else None
    is_known = force is not None and trap.cell in force.kit.known_traps
    return is_known and scene.dice.chance(scene.raws.tuning.sieges.known_traps_avoided / 100)


EVASIONS.append(knows_of_trap)
