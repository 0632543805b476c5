"""Grappling: a grab, and from the hold a throw, a disarming or a choke. Armour is no help against any."""

from __future__ import annotations

from math import ceil

from zztpp.fortress import bodies
from zztpp.fortress.arithmetic import power
from zztpp.fortress.site.buildings.behaviours import step_on
from zztpp.fortress.site.creatures import fighting
from zztpp.fortress.site.creatures.fighting import BEST_ODDS, ODDS_A_LEVEL, WORST_ODDS
from zztpp.fortress.site.creatures.tactics import LIFELESS
from zztpp.fortress.site.creatures.tiring import breath_of, exert, skill_left
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.terrain import DEEP, MAGMA, STOPS_BODIES
from zztpp.fortress.site.scene import Scene

from .events import Wrestled
from .footing import held_by, holder_of, is_unaware
from .moves import knock_down, why_not_exert

WEIGHT_MATTERS = 0.4
FAINTING_TURNS = 15


def why_not_grab(scene: Scene, wrestler: Creature, other: Creature) -> str:
    species = scene.raws.creatures
    if not bodies.working(wrestler.parts, "grasp"):
        return "no hand to do it with"
    if (
        100 * species[other.species].size
        > scene.raws.tuning.combat.largest_wrestled * species[wrestler.species].size
    ):
        return "it is too big"
    if other.tactic in LIFELESS:
        return "it is solid metal"
    return "not across levels" if other.z != wrestler.z else why_not_exert(scene, wrestler)


def odds_of_wrestling(scene: Scene, wrestler: Creature, other: Creature) -> float:
    """Return the chance of any one move. Skill, breath and weight decide it, and a block is no answer."""
    if other.stunned > scene.world.now or is_unaware(wrestler, other):
        return 1
    tuning, species = scene.raws.tuning.combat, scene.raws.creatures
    odds = tuning.grabs_that_hold / 100 + ODDS_A_LEVEL * (
        skill_left(scene, wrestler) - skill_left(scene, other)
    )
    if other.stance in ("blocking", "off balance", "winding up", "down"):
        odds += tuning.for_an_opening / 100
    odds *= power(species[wrestler.species].size / species[other.species].size, WEIGHT_MATTERS)
    odds = min(max(odds, WORST_ODDS), BEST_ODDS)
    return odds * (1 - tuning.dodged / 100) if other.stance == "dodging" else odds


def _try(scene: Scene, wrestler: Creature, other: Creature, failure: str) -> bool:
    works = scene.dice.chance(odds_of_wrestling(scene, wrestler, other))
    other.attacker, wrestler.unseen, wrestler.stance = wrestler.id, False, ""
    exert(scene, wrestler, scene.raws.tuning.combat.breath_for_wrestling)
    wrestler.practise("fighting", scene.dice.chance(fighting.LEARNING_CHANCE))
    if not works:
        post(scene, Wrestled(wrestler, failure, other))
    return works


def let_go(scene: Scene, holder: Creature) -> None:
    if held := held_by(scene, holder):
        held.held_by = 0


def grab(scene: Scene, wrestler: Creature, other: Creature) -> None:
    """One who is held cannot walk away, shoot or call out, and its blows are weak."""
    let_go(scene, wrestler)
    if _try(scene, wrestler, other, "{who} fails to get hold of {whom}."):
        other.held_by, other.stance = wrestler.id, "down" if other.stance == "down" else ""
        post(scene, Wrestled(wrestler, "{who} seizes {whom}.", other))


def break_free(scene: Scene, held: Creature) -> None:
    holder, stance = holder_of(scene, held), held.stance
    if holder and _try(scene, held, holder, "{who} struggles in vain against {whom}."):
        held.held_by = 0
        post(scene, Wrestled(held, "{who} breaks free of {whom}.", holder))
    held.stance = "down" if stance == "down" else ""


def peril_beside(scene: Scene, creature: Creature) -> tuple[int, str] | None:
    """Return a cell beside a creature that it would be the worse for being thrown into, and words for it."""
    ground = scene.ground
    for cell in (creature.cell + side for side in ground.sides):
        if STOPS_BODIES[ground.elements[cell]] or cell in scene.creatures.crowd.on:
            continue
        landing = ground.resting_place(cell)
        if ground.fluid[landing] & MAGMA or cell in scene.fires.burning:
            return cell, "into the magma" if ground.fluid[landing] & MAGMA else "into the flames"
        if ground.fluid[landing] & DEEP:
            return cell, "into the water"
        if cell - landing > ground.up:
            return cell, "over the edge"
    return None


def throw_down(scene: Scene, wrestler: Creature, held: Creature) -> None:
    """Throw one who is held to the ground, or off it if there is a drop, deep water or a fire at hand."""
    if not _try(scene, wrestler, held, "{who} fails to throw {whom}."):
        return
    cell, where = peril_beside(scene, held) or (held.cell, "to the ground")
    post(scene, Wrestled(wrestler, "{who} throws {whom} {what}.", held, where))
    knock_down(scene, held)
    if cell == held.cell:
        held.pain += fighting.PAIN[bodies.State.CUT]
    else:
        scene.creatures.move(held, cell)
        step_on(scene, held)


def disarm(scene: Scene, wrestler: Creature, held: Creature) -> None:
    """Twist a weapon out of a hand. It falls at its owner's feet, and the hold goes on."""
    weapon = fighting.weapon_of(scene, held)
    if weapon and _try(scene, wrestler, held, "{who} fails to disarm {whom}."):
        scene.items.drop(held, weapon)
        post(scene, Wrestled(wrestler, "{who} twists the {what} out of {whom}'s hand.", held, weapon.product))


def can_be_choked(scene: Scene, creature: Creature) -> bool:
    breathes = any("breathe" in part.does for part in creature.parts)
    return breathes and creature.tactic not in scene.raws.tuning.combat.fearless


def chokes_needed(scene: Scene, held: Creature) -> int:
    tuning = scene.raws.tuning.combat
    left = breath_of(scene, held) * tuning.breath_ticks
    return max(ceil(left / max(tuning.breath_choked, 1)), 1)


def choke(scene: Scene, wrestler: Creature, held: Creature) -> None:
    """Take the breath of one who is held. With none left it faints, unwounded."""
    if not _try(scene, wrestler, held, "{who} gropes for {whom}'s throat."):
        return
    exert(scene, held, scene.raws.tuning.combat.breath_choked)
    if breath_of(scene, held):
        post(scene, Wrestled(wrestler, "{who} chokes {whom}.", held))
    else:
        held.stunned = scene.world.now + FAINTING_TURNS * held.cycle
        knock_down(scene, held)
        post(scene, Wrestled(wrestler, "{who} chokes {whom} senseless.", held))
