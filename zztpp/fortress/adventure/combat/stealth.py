"""Sneaking, by the adventurer and by those who lie in wait for it."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.shooting import line_of_fire
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.terrain import HIDDEN, OUTSIDE
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

from .events import Spotted
from .footing import ASLEEP, are_at_odds

SNEAKING = "sneaking"
"""The name of the skill."""
HIDDEN_A_LEVEL, CLANK_A_PIECE = 0.05, 0.15
"""What skill takes from the chance of being seen, and what each piece of armour adds, as shares of it."""


def chance_of_spotting(scene: Scene, watcher: Creature, sneak: Creature) -> float:
    """Return the chance that one creature notices another on a turn. Distance, dark and skill all hide it."""
    tuning, far = scene.raws.tuning.combat, apart(watcher, sneak)
    is_lit = scene.ground.marks[sneak.cell] & OUTSIDE
    sight = ai.SIGHT if is_lit else ai.GUARDS_SIGHT
    if far == 0:
        return 1
    is_awake = watcher.stunned <= scene.world.now and watcher.tactic != ASLEEP
    if far > sight or not is_awake or scene.ground.marks[watcher.cell] & HIDDEN:
        return 0
    if not bodies.share_working(watcher.parts, "see") or not line_of_fire(scene, watcher.cell, sneak.cell):
        return 0
    nearness = 1 - (far - 1) / sight
    pieces = sum(bool(scene.raws.items[item.kind].covers) for item in scene.items.carried_by(sneak))
    chance = (
        tuning.spotted_beside
        / 100
        * nearness
        * nearness
        * (1 if is_lit else tuning.spotted_in_the_dark / 100)
    )
    return min(chance * (1 + CLANK_A_PIECE * pieces) * (1 - HIDDEN_A_LEVEL * sneak.skill(SNEAKING)), 1)


def watchers_of(scene: Scene, sneak: Creature) -> list[tuple[Creature, float]]:
    """List the enemies who might notice a creature, nearest first, each with its chance."""
    near = scene.creatures.crowd.near(sneak, ("foe", "wild"), ai.SIGHT)
    chances = ((one, chance_of_spotting(scene, one, sneak)) for one in near if are_at_odds(scene, one, sneak))
    return [(watcher, chance) for watcher, chance in chances if chance]


def chance_of_being_seen(scene: Scene, sneak: Creature) -> float:
    """Return the chance that anyone notices a creature, if it spends a turn where it is."""
    hidden = 1.0
    for _, chance in watchers_of(scene, sneak):
        hidden *= 1 - chance
    return 1 - hidden


@hooks.each_turn
def be_spotted(adventure: Adventure) -> None:
    """Sneaking is learned only under the eyes of an enemy."""
    place, hero = adventure.here, adventure.hero
    watchers = watchers_of(place, hero) if hero.unseen else []
    if watchers:
        hero.practise(SNEAKING)
    for watcher, chance in watchers:
        if place.dice.chance(chance):
            hero.unseen, watcher.attacker = False, hero.id
            post(place, Spotted(watcher, "{who} spots {whom}!", hero))
            return


def stalk(scene: Scene, lurker: Creature, hero: Creature) -> bool:
    """Have one who lies in wait creep up on the adventurer, unless it is seen. Returns whether it acted."""
    if scene.dice.chance(chance_of_spotting(scene, hero, lurker)):
        lurker.unseen = False
        post(scene, Spotted(hero, "{who} spots {whom} lurking!", lurker))
        return True
    is_near = not hero.unseen and apart(lurker, hero) <= ai.GUARDS_SIGHT
    return is_near and lurker.errand != "steal" and ai.strike_or_chase(scene, lurker, hero)
