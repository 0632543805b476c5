"""What an adventurer's traits and past do in play."""

from __future__ import annotations

from zztpp.fortress.adventure.folk.bearings import bearing
from zztpp.fortress.adventure.hooks import Tidings, each_day, each_turn, on_setting_out, witnesses
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.people.memories import MEMORIES
from zztpp.fortress.colony.people.traits import BRAVE
from zztpp.fortress.content.tuning.lives import HeroTrait
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import TURNING_POINT, from_history

from .pasts import past_as_sentence, wrongdoer


class Avenged(Tidings):
    weight = TURNING_POINT


def _traits(adventure: Adventure) -> list[HeroTrait]:
    facts = adventure.world.raws.tuning.lives.traits
    return [facts[name] for name in adventure.journey.life.traits if name in facts]


def levels_against(adventure: Adventure, foe: Creature) -> int:
    """Return the levels of fighting that an old hatred adds against a foe, or that an old fear takes away."""
    life, tuning = adventure.journey.life, adventure.world.raws.tuning.lives
    kinds = [MEMORIES[past.kind] for past in life.past.memories if past.foes == foe.species]
    is_afraid = BRAVE not in life.traits and any(kind.fears for kind in kinds)
    return tuning.hatred_levels * any(kind.hates for kind in kinds) - tuning.fear_levels * is_afraid


@on_setting_out
def know_the_way(adventure: Adventure) -> None:
    """Mark the places that it has reason to know: dangers near home, its enemy's home, and ruins."""
    world, journey = adventure.world, adventure.journey
    history = world.history
    dangers = [site for site in history.sites if not site.facts.is_played and not is_town(world, site)]
    dangers.sort(key=lambda site: world.land.distance(site.square, journey.square))
    known: list[Site] = dangers[: sum(trait.places_known for trait in _traits(adventure))][::-1]
    for past in journey.life.past.memories:
        adventure.tell(past_as_sentence(world, past, "you", "your"))
        if enemy := wrongdoer(world, past):
            known.append(history.sites[enemy.home])
            adventure.tell(f"{world.say(enemy.name)} still lives, at {world.say(known[-1].name)}.")
    if fallen := [score for score in adventure.legacy.scores if score.is_fortress]:
        known.append(ruin := history.sites[fallen[-1].subject])
        where = bearing(world, journey.square, ruin.square)
        adventure.tell(f"All the talk is of the end of {world.say(ruin.name)}, which lies {where}.")
    if journey.life.survivor_of is not None:
        known.append(history.sites[journey.life.survivor_of])
    journey.heard_of = list(dict.fromkeys([*journey.heard_of, *(site.square for site in known)]))


@each_turn
def bear_pain(adventure: Adventure) -> None:
    if adventure.hero.pain:
        for trait in _traits(adventure):
            adventure.hero.pain = adventure.hero.pain * (100 - trait.numbness) // 100


@each_day
def whet_appetites(adventure: Adventure) -> None:
    """A need that comes round twice as fast is a day older for each day that passes."""
    world, needs_met = adventure.world, adventure.hero.needs_met
    for name in adventure.journey.life.traits:
        for need, percentage in world.raws.traits[name].needs.items():
            if need in needs_met and percentage:
                needs_met[need] = min(needs_met[need] - (DAY * 100 // percentage - DAY), world.now)


@witnesses(Died)
def take_revenge(adventure: Adventure, death: Died) -> None:
    world = adventure.world
    if death.killer is not adventure.hero or death.victim.figure is None:
        return
    for past in adventure.journey.life.past.memories:
        wrong = world.history.events[past.event]
        if MEMORIES[past.kind].hates and wrong.actor == death.victim.figure:
            adventure.score.points += world.raws.tuning.lives.vengeance_points
            name, site = adventure.here.name_of(death.victim), world.say(world.history.sites[wrong.site].name)
            text = f"You have taken your revenge on {name}, for what was done at {site} in {wrong.year}."
            adventure.announce(Avenged(text, cause=from_history(wrong.id)))
            return
