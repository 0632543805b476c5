"""What a fighter is given."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene

from .fighting import SHIELD
from .shooting import BOLT, CROSSBOW, MARKSMANSHIP


def weapon_kinds(raws: Raws) -> list[str]:
    """List what fighters choose for close quarters. A pick can wound, but is left for the miners."""
    return [name for name, kind in raws.items.items() if kind.harm and name not in ("pick", CROSSBOW)]


def arm(scene: Scene, creature: Creature, armoured: bool = False) -> None:
    """Give a creature a weapon and some skill with it, if it has hands."""
    if not bodies.working(creature.parts, "grasp"):
        return
    weapons = weapon_kinds(scene.raws) or ["sword"]
    metal = "iron" if armoured or "copper" not in scene.raws.materials else "copper"
    for kind in (scene.dice.pick(weapons), *(("helm",) if armoured else ())):
        scene.items.give(creature, scene.items.new(kind, metal))
    if not creature.practice:
        creature.learn("fighting", scene.dice.between(0, 3))


def arm_archer(scene: Scene, creature: Creature, metal: str = "copper", bundles: int = 1) -> bool:
    """Give a creature a crossbow, bolts of a metal, and some skill. Returns False if it cannot have them."""
    raws = scene.raws
    if not (CROSSBOW in raws.items and BOLT in raws.items and bodies.working(creature.parts, "grasp")):
        return False
    scene.items.give(creature, scene.items.new(CROSSBOW, raws.of_family("wood")[0]))
    for _ in range(bundles):
        scene.items.give(creature, scene.items.new(BOLT, metal if metal in raws.materials else "iron"))
    if not creature.skill(MARKSMANSHIP):
        creature.learn(MARKSMANSHIP, scene.dice.between(1, 4))
    return True


def give_shield(scene: Scene, creature: Creature, material: str = "") -> None:
    """Give a creature a shield, if it has hands. It is of wood unless a material is named."""
    if SHIELD in scene.raws.items and bodies.working(creature.parts, "grasp"):
        scene.items.give(creature, scene.items.new(SHIELD, material or scene.raws.of_family("wood")[0]))
