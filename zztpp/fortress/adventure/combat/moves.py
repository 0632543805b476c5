"""The moves that any fighter can make with a weapon or its feet. The caller passes the turn."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress import bodies
from zztpp.fortress.adventure.places import Visit
from zztpp.fortress.bodies import State
from zztpp.fortress.site.buildings.behaviours import step_on
from zztpp.fortress.site.creatures import fighting
from zztpp.fortress.site.creatures.fighting import SHIELD, Blocked, Missed, Struck, Stunned
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.creatures.tiring import SPENT, breath_of, exert
from zztpp.fortress.site.entities import Creature, Item, Stance
from zztpp.fortress.site.events import post, reacts
from zztpp.fortress.site.scene import Scene

from .events import Stumbled, WoundUp
from .footing import Circumstance, holder_of, is_narrow, swing_of

PASSING_STANCES: tuple[Stance, ...] = ("blocking", "dodging", "off balance")
"""Each lasts until the fighter's next turn."""
TURNS_ON_THE_GROUND = 2
ESCAPE_SEARCH = 60
"""One who runs away looks for the best way among so many tiles."""


def deal_blow(
    scene: Scene,
    attacker: Creature,
    defender: Creature,
    at: int | None = None,
    more: Sequence[Circumstance] = (),
) -> None:
    """Strike, at a part or wherever there is an opening. A wind-up is used up, whether or not it lands."""
    swing = swing_of(scene, attacker, defender, at, more)
    fighting.strike(scene, attacker, defender, swing)
    if at is not None:
        exert(scene, attacker, scene.raws.tuning.combat.breath_for_aiming)
    if attacker.stance == "winding up":
        attacker.stance = ""


def why_not_exert(scene: Scene, fighter: Creature) -> str:
    """Say why a fighter can make no great effort now, such as a dodge or a dash, or nothing if it can."""
    if fighter.stance == "down":
        return "not from the ground"
    if holder_of(scene, fighter):
        return "not while held"
    return "no breath left" if breath_of(scene, fighter) < SPENT else ""


def wind_up(scene: Scene, fighter: Creature) -> None:
    fighter.stance = "winding up"
    exert(scene, fighter, scene.raws.tuning.combat.breath_for_winding_up)
    post(scene, WoundUp(fighter, "{who} winds up for a heavy blow!"))


def guard_held(scene: Scene, fighter: Creature) -> Item | None:
    """Return what a fighter can block with: a shield, or else a weapon."""
    if not bodies.working(fighter.parts, "grasp"):
        return None
    return fighting.carried(scene, fighter, SHIELD) or fighting.weapon_of(scene, fighter)


def why_not_block(scene: Scene, fighter: Creature) -> str:
    if not guard_held(scene, fighter):
        return "no shield or weapon"
    return "not from the ground" if fighter.stance == "down" else ""


def block(scene: Scene, fighter: Creature) -> None:
    fighter.stance = "blocking"
    exert(scene, fighter, -scene.raws.tuning.combat.breath_from_blocking)


def why_not_dodge(scene: Scene, fighter: Creature) -> str:
    if bodies.share_working(fighter.parts, "stand") < 1:
        return "not while lame"
    return why_not_exert(scene, fighter) or ("no room here" if is_narrow(scene, fighter.cell) else "")


def dodge(scene: Scene, fighter: Creature) -> None:
    fighter.stance = "dodging"
    exert(scene, fighter, scene.raws.tuning.combat.breath_for_dodging)


def knock_down(scene: Scene, fighter: Creature) -> None:
    fighter.stance, fighter.held_by = "down", 0
    fighter.thinks_at = scene.world.now + TURNS_ON_THE_GROUND * fighter.cycle + 1


def get_up(scene: Scene, fighter: Creature) -> None:
    fighter.stance = ""
    post(scene, Stumbled(fighter, "{who} gets up."))


def way_out(scene: Scene, fighter: Creature, enemies: list[Creature]) -> list[int]:
    """Return the steps to the place nearby that is farthest from some enemies. With none, it is cornered."""
    ground, start = scene.ground, fighter.cell

    def room_at(cell: int) -> int:
        return min(ground.distance(cell, enemy.cell) for enemy in enemies)

    queue, came_from, least = [start], {start: start}, min(room_at(start), 2)
    for cell in queue:
        for there in ground.neighbours(cell) if len(queue) < ESCAPE_SEARCH else ():
            is_free = there not in scene.creatures.crowd.on and there not in scene.fires.burning
            if there not in came_from and is_free and room_at(there) >= least:
                came_from[there] = cell
                queue.append(there)
    cell, steps = max(queue, key=room_at), []
    while cell != start:
        steps.append(cell)
        cell = came_from[cell]
    return steps[::-1]


def run_along(scene: Scene, fighter: Creature, steps: list[int]) -> None:
    """Take the first of some steps. With breath to spend and sound legs, dash on to the second."""
    is_sound = bodies.share_working(fighter.parts, "stand") == 1
    dashes = len(steps) > 1 and is_sound and not why_not_exert(scene, fighter)
    fighter.stance = "fleeing"
    scene.creatures.move(fighter, steps[0])
    if dashes:
        exert(scene, fighter, scene.raws.tuning.combat.breath_for_dashing)
        step_on(scene, fighter)
        if fighter.id in scene.creatures and fighter.cell == steps[0]:
            scene.creatures.move(fighter, steps[1])


def _overreach(scene: Scene, attacker: Creature, cause: int | None) -> None:
    if attacker.stance != "down":
        attacker.stance = "off balance"
        post(scene, Stumbled(attacker, "{who} is off balance.", cause=cause))


@reacts(Missed, on=Visit)
def overreach_a_dodger(scene: Visit, miss: Missed) -> None:
    """A heavy blow that meets only air takes the attacker down with it."""
    if miss.defender.stance != "dodging":
        return
    if miss.attacker.stance == "winding up":
        knock_down(scene, miss.attacker)
        post(scene, Stumbled(miss.attacker, "{who} goes sprawling.", cause=miss.id))
    else:
        _overreach(scene, miss.attacker, miss.id)


@reacts(Blocked, on=Visit)
def recoil_from_a_block(scene: Visit, blocked: Blocked) -> None:
    attacker = blocked.attacker
    is_at_hand = isinstance(attacker, Creature) and is_within_reach(scene, attacker, blocked.defender)
    if isinstance(attacker, Creature) and is_at_hand and blocked.defender.stance == "blocking":
        _overreach(scene, attacker, blocked.id)


@reacts(Struck, on=Visit)
def flinch(scene: Visit, struck: Struck) -> None:
    """A wound spoils a wind-up, and gives away one who sneaks."""
    struck.defender.unseen = False
    if struck.wound > State.BRUISED and struck.defender.stance == "winding up":
        struck.defender.stance = ""


@reacts(Stunned, on=Visit)
def drop_guard(scene: Visit, stunned: Stunned) -> None:
    if stunned.creature.stance != "down":
        stunned.creature.stance = ""
