"""What a fighter is given."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene


def arm(scene: Scene, creature: Creature, armoured: bool = False) -> None:
    if not bodies.working(creature.parts, "grasp"):
        return
    weapons = [name for name, kind in scene.raws.items.items() if kind.harm and name != "pick"] or ["sword"]
    metal = "iron" if armoured or "copper" not in scene.raws.materials else "copper"
    for kind in (scene.dice.pick(weapons), *(("helm",) if armoured else ())):
        scene.give(creature, scene.new_item(kind, metal))
    if not creature.practice:
        creature.learn("fighting", scene.dice.between(0, 3))
