"""What a fighter is given."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene


def weapon_kinds(raws: Raws) -> list[str]:
    """List what fighters choose to carry. A pick can wound, but is left for the miners."""
    return [name for name, kind in raws.items.items() if kind.harm and name != "pick"]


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
