"""Heart: what takes it from an enemy, and what one does with none left. It runs, or it yields."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.adventure.places import Visit
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.creatures.tiring import tiredness
from zztpp.fortress.site.entities import ALL_BLOOD, Creature
from zztpp.fortress.site.events import post, reacts
from zztpp.fortress.site.scene import Scene

from .events import CalledForHelp, LostHeart, Yielded
from .footing import ASLEEP, enemies_in_reach, holder_of
from .moves import run_along, way_out

COMRADESHIP = 6
"""Comrades within so many tiles give heart, and their deaths take it."""
MOST_COMRADES_COUNTED = 3
BLOOD_A_POINT, SHAKEN = 12, 20
"""So much blood lost takes a point of heart. With fewer points than SHAKEN, a creature looks it."""
YIELDING_CHANCE = 0.4
"""That one who could run from an enemy at its side yields instead."""


@tactic("yielded", "begging for mercy")
def beg(scene: Scene, beaten: Creature) -> bool:
    beaten.attacker = 0
    return True


def has_yielded(creature: Creature) -> bool:
    return creature.tactic == beg.name


def can_speak(scene: Scene, creature: Creature) -> bool:
    is_mindless = creature.tactic in scene.raws.tuning.combat.fearless
    return bool(scene.raws.creatures[creature.species].language) and not is_mindless


def comrades_of(scene: Scene, creature: Creature, within: int) -> list[Creature]:
    near = scene.creatures.crowd.near(creature, [creature.side], within)
    return [one for one in near if one.species == creature.species or creature.side == "foe"]


def heart_of(scene: Scene, creature: Creature) -> int | None:
    """Return how much fight is left in a creature, or None if it is of a sort that never loses heart."""
    tuning = scene.raws.tuning.combat
    heart = tuning.hearts.get(scene.raws.creatures[creature.species].role)
    if heart is None or creature.tactic in tuning.fearless:
        return None
    if not (creature.attacker or creature.dread):  # Old scars frighten nobody who has yet to fight.
        return heart
    steady = [one for one in comrades_of(scene, creature, COMRADESHIP) if one.stance != "fleeing"]
    heart += tuning.heart_a_comrade * min(len(steady), MOST_COMRADES_COUNTED)
    heart += tuning.heart_of_a_champion * (creature.figure is not None)
    setbacks = sum(part.open and not part.works for part in creature.parts)
    setbacks += bool(holder_of(scene, creature) or creature.stance == "down")
    setbacks += tiredness(scene, creature) == "spent"
    heart -= tuning.heart_a_maiming * setbacks + (ALL_BLOOD - creature.blood) // BLOOD_A_POINT
    if can_speak(scene, creature) and not weapon_of(scene, creature):
        heart -= tuning.heart_for_a_weapon
    return heart - creature.dread


def is_shaken(scene: Scene, creature: Creature) -> bool:
    heart = heart_of(scene, creature)
    return heart is not None and heart < SHAKEN


def _dismay_comrades(scene: Scene, fallen: Creature) -> None:
    """The fall of one with a name counts twice."""
    for comrade in comrades_of(scene, fallen, COMRADESHIP):
        comrade.dread += scene.raws.tuning.combat.heart_a_death * (1 + (fallen.figure is not None))


@reacts(Died, on=Visit)
def dread_a_death(scene: Visit, death: Died) -> None:
    if death.victim.side in ("foe", "wild"):
        _dismay_comrades(scene, death.victim)


def give_up(scene: Scene, beaten: Creature) -> None:
    """Have a foe throw down its arms, and wait to hear its fate."""
    _dismay_comrades(scene, beaten)
    for item in scene.items.carried_by(beaten):
        if scene.raws.items[item.kind].harm:
            scene.items.drop(beaten, item)
    scene.creatures.change_side(beaten, "guest")
    beaten.tactic, beaten.stance, beaten.path = beg.name, "", []
    beaten.held_by = beaten.attacker = beaten.bleeding = 0
    post(scene, Yielded(beaten, cause=beaten.wounding.event if beaten.wounding else beaten.arrival))


def lose_heart(scene: Scene, creature: Creature, enemies: list[Creature]) -> bool:
    """Yield, or else run from some enemies. Returns False if it can do neither, and must fight at bay."""
    is_pinned = holder_of(scene, creature) or creature.stance == "down"
    steps = [] if is_pinned else way_out(scene, creature, enemies)
    if creature.side == "foe" and can_speak(scene, creature) and enemies_in_reach(scene, creature):
        cannot_run = (
            not steps or bodies.share_working(creature.parts, "stand") < 1 or tiredness(scene, creature)
        )
        if cannot_run or scene.dice.chance(YIELDING_CHANCE):
            give_up(scene, creature)
            return True
    if not steps:
        return not (is_pinned or enemies_in_reach(scene, creature))  # It cowers where it is.
    if creature.stance != "fleeing":
        post(scene, LostHeart(creature, "{who} loses heart, and runs."))
    run_along(scene, creature, steps)
    return True


def call_for_help(scene: Scene, caller: Creature, enemy: Creature) -> bool:
    """Bring the nearest comrades who are not in the fight yet. Returns False if there are none to call."""
    tuning, components = scene.raws.tuning.combat, scene.ground.components
    idle = [
        one
        for one in comrades_of(scene, caller, tuning.earshot)
        if not (one.attacker or one.dread or one.tactic in tuning.fearless)
        and components[one.cell] == components[caller.cell]
        and (one.tactic == ASLEEP or not scene.creatures.crowd.near(one, [enemy.side], COMRADESHIP))
    ]
    for comrade in idle[: tuning.most_called]:
        comrade.attacker, comrade.thinks_at = enemy.id, 0
        if comrade.tactic == ASLEEP:
            comrade.tactic = ""
    if idle:
        cry = "shouts" if can_speak(scene, caller) else "howls"
        post(scene, CalledForHelp(caller, "{who} {what} for help, and is answered!", thing=cry))
    return bool(idle)
