"""Mercy: the fate of a foe who yields to the adventurer, and of an adventurer who yields."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted, listed
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.captivity import unbind
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import post

from .danger import enemies_in_sight
from .events import Fate, HeroYielded, SlewYielded, Spared
from .morale import can_speak


def spare(adventure: Adventure, beaten: Creature, strips: bool = False) -> None:
    """Let a foe who has yielded go. Its people owe a life for that, unless it is stripped of its things."""
    place = adventure.here
    if strips:
        for item in place.items.carried_by(beaten):
            place.items.drop(beaten, item)
    elif beaten.home is not None:
        adventure.journey.combat.spared.add(beaten.home)
    unbind(place, beaten, is_hostile=False)
    post(place, Spared(beaten, cause=beaten.arrival))
    adventure.pass_time()


def slay(adventure: Adventure, beaten: Creature) -> None:
    """Kill a foe who has yielded. Its people will give the adventurer no quarter."""
    place = adventure.here
    if beaten.home is not None:
        adventure.journey.combat.wronged.add(beaten.home)
    beaten.attacker = adventure.hero.id
    kill(place, beaten, "a cut throat", post(place, SlewYielded(beaten, cause=beaten.arrival)))
    adventure.pass_time()


class Terms(NamedTuple):
    captor: Creature
    fate: Fate
    taken: Sequence[Item] = ()
    coins: int = 0
    days: int = 0


def _is_lawful(adventure: Adventure, creature: Creature) -> bool:
    is_civil = adventure.world.raws.creatures[creature.species].role == "people"
    sites = adventure.world.history.sites
    return is_civil and creature.home is not None and not sites[creature.home].facts.is_lawless


def terms_offered(adventure: Adventure) -> Terms:
    """Say what would come of yielding to the nearest enemy who can take a prisoner."""
    place, journey, tuning = adventure.here, adventure.journey, adventure.world.raws.tuning.combat
    enemies = [enemy for enemy in enemies_in_sight(adventure) if enemy.stance != "fleeing"]
    if not enemies:
        raise Refused("There is nobody to yield to.")
    captor = next((enemy for enemy in enemies if can_speak(place, enemy)), None)
    if not captor:
        raise Refused(f"{capital(place.name_of(enemies[0]))} takes no prisoners.")
    if captor.home in journey.combat.wronged:
        raise Refused("You killed one of these who had yielded. They will give you no quarter.")
    if captor.home in journey.combat.spared or _is_lawful(adventure, captor):
        return Terms(captor, "spared")
    goods = [item for item in adventure.belongings if place.raws.items[item.kind].goods != "food"]
    if place.raws.creatures[captor.species].role != "tribe":
        return Terms(captor, "robbed", goods, journey.coins)
    if journey.coins >= tuning.ransom_coins:
        goods = [item for item in goods if place.raws.items[item.kind].goods != "arms" or item.name]
    return Terms(captor, "ransomed", goods, min(journey.coins, tuning.ransom_coins), tuning.ransom_days)


def in_words(adventure: Adventure, terms: Terms) -> str:
    """Tell the terms as a sentence in the present tense, which serves before the event and after it."""
    if terms.fate == "spared":
        is_a_debt = not _is_lawful(adventure, terms.captor)
        return "You are let go, for one of theirs whom you spared." if is_a_debt else "You are spared."
    kinds = list(dict.fromkeys(item.kind for item in terms.taken))
    losses = listed([counted(terms.coins, "coin")] * bool(terms.coins) + [f"your {kind}" for kind in kinds])
    cost = f", and lose {losses}" if losses else ""
    if terms.fate == "ransomed":
        return f"You are held to ransom for {counted(terms.days, 'day')}{cost}."
    return f"You are robbed and turned out on the road{cost}."


def give_in(adventure: Adventure) -> None:
    """Yield. Among lawful people the fight ends where it is, and anyone else puts the adventurer out."""
    place, hero, terms = adventure.here, adventure.hero, terms_offered(adventure)
    captor, outcome = terms.captor, in_words(adventure, terms)
    healing.tend(hero)
    hero.stance, hero.held_by, hero.attacker = "", 0, 0
    adventure.journey.coins -= terms.coins
    for item in terms.taken:
        place.items.drop(hero, item)
        if place.site:  # It lies with their hoard, and can be won back.
            place.items.put(item, captor.post or captor.cell)
            if item.treasure is not None:
                adventure.world.history.treasures[item.treasure].site = place.site_id
        else:
            place.items.give(captor, item)
    stays = _is_lawful(adventure, captor) and place.site_id not in adventure.legacy.ruins
    if stays:
        for foe in [one for one in place.creatures.sides["foe"].values() if one.home == captor.home]:
            place.creatures.change_side(foe, "guest")
            foe.attacker, foe.stance, foe.held_by = 0, "", 0
    post(place, HeroYielded(captor, terms.fate, outcome, cause=captor.arrival))
    if stays:
        adventure.look_around()
        return
    if captor.home is not None:
        adventure.journey.combat.spared.discard(captor.home)
    adventure.leave()
    for _ in range(terms.days):
        _lie_captive_for_a_day(adventure)


def _lie_captive_for_a_day(adventure: Adventure) -> None:
    """A prisoner is worth nothing dead, so it is fed and its wounds are kept clean."""
    world, hero = adventure.world, adventure.hero
    world.now += DAY
    if world.now % YEAR < DAY:
        HistorySimulation(world).simulate_year(advance_clock=False)
    hero.needs_met = dict.fromkeys(hero.needs_met, world.now)
    healing.clean_and_mend(hero, 0)
    healing.pass_a_day(hero, world.raws.tuning, world.dice("captivity"), resting=True)
    hooks.each_day.run(adventure)
