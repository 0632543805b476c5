"""Who threatens the adventurer, and so what it is not free to do."""

from __future__ import annotations

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sight import creatures_in_sight
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.stands import stand_of
from zztpp.fortress.site.creatures.shooting import can_shoot, has_shot_at
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import FOES, apart

from .footing import are_at_odds, enemies_in_reach


def is_hostile(scene: Scene, creature: Creature, hero: Creature) -> bool:
    """An automaton whose key has been turned is no more than a statue."""
    stand = stand_of(scene, creature)
    return are_at_odds(scene, creature, hero) and not (stand and stand.state.stopped)


def enemies_in_sight(adventure: Adventure) -> list[Creature]:
    """List the foes and the fierce or angry animals that the adventurer can see, nearest first."""
    place, hero = adventure.here, adventure.hero
    return [one for one in creatures_in_sight(place, hero) if is_hostile(place, one, hero)]


def check_disengaged(adventure: Adventure, deed: str) -> None:
    """Refuse a deed, such as "travel", while an enemy is in reach: at the side, or across a stair."""
    place, hero = adventure.here, adventure.hero
    for enemy in enemies_in_reach(place, hero):
        if is_hostile(place, enemy, hero):
            enemy.unseen = False
            raise Refused(f"You cannot {deed} with an enemy beside you: {place.name_of(enemy)}.")


def check_free_to_leave(adventure: Adventure, deed: str = "travel") -> None:
    """Refuse a deed while an enemy is in reach, is near and in sight, or has a crossbow on the adventurer."""
    check_disengaged(adventure, deed)
    place, hero = adventure.here, adventure.hero
    for enemy in place.creatures.crowd.near(hero, FOES, place.raws.tuning.military.crossbow_range):
        if is_hostile(place, enemy, hero) and can_shoot(place, enemy) and has_shot_at(place, enemy, hero):
            raise Refused(f"You cannot {deed} while {place.name_of(enemy)} has a shot at you.")
    for enemy in enemies_in_sight(adventure):
        if apart(enemy, hero) < place.raws.tuning.combat.safe_distance and enemy.stance != "fleeing":
            raise Refused(f"You cannot {deed} with an enemy so near.")
