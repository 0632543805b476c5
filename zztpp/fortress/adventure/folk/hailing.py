"""Townsfolk who come up to the adventurer, because they have something to say."""

from __future__ import annotations

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene

SPEAKING_DISTANCE = 2
HAILING_STEPS = 4
"""One who has seen the adventurer coming is already so near."""


@tactic("hailing", "wants a word")
def seek_a_word(scene: Scene, creature: Creature) -> bool:
    """It walks up to the creature that is its `aim`, once, and then stands where it can be found."""
    hero = scene.creatures.get(creature.aim)
    if not (
        hero and ai.apart(creature, hero) > SPEAKING_DISTANCE and scene.creatures.walk(creature, hero.cell)
    ):
        creature.aim = 0
    return True


def hail(adventure: Adventure, creature: Creature, text: str) -> None:
    place, hero = adventure.here, adventure.hero
    route = place.ground.route(hero.cell, creature.cell)
    if len(route) > HAILING_STEPS:
        place.creatures.move(creature, place.creatures.free_cell_near(route[-HAILING_STEPS]))
    creature.tactic, creature.aim, creature.path, creature.thinks_at = seek_a_word.name, hero.id, [], 0
    adventure.tell(text)
