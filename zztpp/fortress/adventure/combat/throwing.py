"""Throwing: a weapon, anything else in hand, or a stone off the ground."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures import fighting, shooting
from zztpp.fortress.site.creatures.fighting import BEST_ODDS, WORST_ODDS, Blocked, Blow
from zztpp.fortress.site.creatures.shooting import MARKSMANSHIP
from zztpp.fortress.site.creatures.tiring import exert, vigour
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

from .events import Threw
from .footing import holder_of, is_unaware

STONE_FORCE, ODDS_A_STEP = 36, 0.05
POINTS_FLY_TRUE = 1.3
"""A spear strikes so much harder than another weapon that is thrown."""


def why_not_throw(scene: Scene, thrower: Creature, target: Creature) -> str:
    if not bodies.working(thrower.parts, "grasp"):
        return "no hand to do it with"
    if holder_of(scene, thrower):
        return "not while held"
    if apart(thrower, target) > scene.raws.tuning.combat.throwing_range:
        return "too far"
    return "" if shooting.line_of_fire(scene, thrower.cell, target.cell) else "no clear line"


def weapons_carried(scene: Scene, creature: Creature) -> list[Item]:
    """List the weapons that are fit to throw."""
    items = scene.items.carried_by(creature)
    return [item for item in items if scene.raws.items[item.kind].harm and item.kind != shooting.CROSSBOW]


def blow_of_missile(scene: Scene, thrower: Creature, missile: Item | None) -> Blow:
    """With no missile it is a stone, and what is not a weapon strikes no harder than one."""
    tuning = scene.raws.tuning.combat
    strength = vigour(scene, thrower, tuning.force_when_spent)
    harm = scene.raws.items[missile.kind].harm if missile else None
    if not (missile and harm):
        return Blow(a(missile.product if missile else "stone"), "blunt", STONE_FORCE * strength, "hits")
    strength *= tuning.thrown_force / 100 * (POINTS_FLY_TRUE if harm == "point" else 1)
    return Blow(
        f"a thrown {missile.product}",
        harm,
        fighting.force_of(scene, missile) * strength,
        "hits",
        missile.material,
    )


def odds_of_throw(scene: Scene, thrower: Creature, target: Creature) -> float:
    """Return the chance that a throw is on its mark. A shield may yet catch it."""
    tuning = scene.raws.tuning.combat
    odds = tuning.throws_that_hit / 100 - ODDS_A_STEP * apart(thrower, target)
    odds += shooting.ODDS_A_LEVEL * thrower.skill(MARKSMANSHIP)
    if is_unaware(thrower, target) or target.stunned > scene.world.now:
        odds += tuning.for_an_opening / 100
    if target.stance == "dodging":
        odds *= 1 - tuning.dodged / 100
    odds *= 1 if bodies.share_working(thrower.parts, "see") else fighting.BLIND_ODDS
    return min(max(odds, WORST_ODDS), BEST_ODDS)


def throw(scene: Scene, thrower: Creature, target: Creature, missile: Item | None) -> None:
    """Hit or miss, what was thrown ends up at the target's feet."""
    blow, odds = blow_of_missile(scene, thrower, missile), odds_of_throw(scene, thrower, target)
    scene.creatures.shots.append((scene.world.now, shooting.line_of_fire(scene, thrower.cell, target.cell)))
    target.attacker, thrower.unseen = thrower.id, False
    exert(scene, thrower, scene.raws.tuning.combat.breath_for_a_blow)
    thrower.practise(MARKSMANSHIP, scene.dice.chance(fighting.LEARNING_CHANCE))
    thing = missile.product if missile else "stone"
    if missile:
        scene.items.drop(thrower, missile)
        scene.items.put(missile, target.cell)
    if not scene.dice.chance(odds):
        post(scene, Threw(thrower, "{who} throws {what} wide of {whom}.", target, a(thing)))
    elif shield := fighting.blocking_shield(scene, target, scene.raws.tuning.military.shield_blocks_bolts):
        post(scene, Blocked(target, f"{scene.name_of(thrower)}'s {thing}", shield, thrower))
    else:
        fighting.hurt(scene, thrower, target, blow, cause=thrower.arrival)
