"""Seeing what the adventurer does to others, and making deeds of it: slayings, mercy, theft and murder."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.combat.events import SlewYielded, Spared
from zztpp.fortress.adventure.combat.morale import has_yielded
from zztpp.fortress.adventure.combat.stealth import SNEAKING
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.colony.people import traits
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature

from . import deeds
from .guards import raise_the_town
from .people import CHILD, RULER, figure_of, trade_of, traits_of
from .topics import Option, Reply, has_a_name, topic

PICKING_CHANCE, PICKING_A_LEVEL, BEST_PICKING = 45, 5, 90
WATCHFULNESS = {traits.GREEDY: 20, traits.CURIOUS: 10, traits.DRUNKARD: -25, traits.LAZY: -10}
"""These are in percent."""
PURSE = 4, 16
MONSTERS = ("dragon", "wizard")


def _people_of(adventure: Adventure, creature: Creature) -> int | None:
    return None if creature.home is None else adventure.world.history.sites[creature.home].owner


def _is_innocent(adventure: Adventure, victim: Creature) -> bool:
    """A town's people are, even with their swords out. So is any peaceful traveller, and any captive."""
    world, place = adventure.world, adventure.here
    if is_town(world, place.site) and victim.home == place.site_id:
        return True
    is_civil = victim.home is not None and is_town(world, world.history.sites[victim.home])
    return is_civil and victim.side != "foe" and not has_yielded(victim)


@hooks.witnesses(Died)
def judge_a_killing(adventure: Adventure, death: Died) -> None:
    world, place, victim = adventure.world, adventure.here, death.victim
    if not death.killer or death.killer.side != "hero" or victim is adventure.hero:
        return
    figure = figure_of(adventure, victim)
    name = place.name_of(victim) if victim.name else a(victim.species)
    if _is_innocent(adventure, victim):
        deeds.note_deed(adventure, deeds.MURDER, f"murdered {name}", figure, _people_of(adventure, victim))
        if figure and figure.death is not None:  # Kin want revenge even on one of their own people.
            for kin in world.history.kin(figure):
                if kin.death is None and kin is not adventure.figure:
                    kin.grudges[adventure.figure.id] = figure.death
        raise_the_town(adventure, victim)
    elif figure:
        is_monster = world.raws.creatures[figure.race].role in MONSTERS
        wronged = [one for one in world.history.figures if figure.id in one.grudges and one.death is None]
        givers = [quest.giver for quest in adventure.journey.quests.taken if quest.quarry == figure.id]
        wronged = [world.history.figures[number] for number in givers] or wronged
        if is_monster or wronged or figure.kills:
            kind = deeds.GREAT_SLAYING if is_monster else deeds.SLAYING
            deeds.note_deed(adventure, kind, f"slew {introduce(place, victim)}", next(iter(wronged), None))


@hooks.witnesses(Spared)
def judge_mercy(adventure: Adventure, mercy: Spared) -> None:
    """Only the first in each place is talked of."""
    if not _was_noted_here(adventure, deeds.MERCY):
        deeds.note_deed(adventure, deeds.MERCY, f"spared {introduce(adventure.here, mercy.creature)}")


@hooks.witnesses(SlewYielded)
def judge_cruelty(adventure: Adventure, killing: SlewYielded) -> None:
    name = introduce(adventure.here, killing.creature)
    deeds.note_deed(adventure, deeds.CRUELTY, f"killed {name}, who had begged for mercy")


def _was_noted_here(adventure: Adventure, kind: deeds.DeedKind) -> bool:
    return any(
        d.kind == kind.name and d.square == adventure.journey.square for d in deeds.own_deeds(adventure)
    )


@hooks.each_turn
def judge_a_blow(adventure: Adventure) -> None:
    place = adventure.here
    if not is_town(adventure.world, place.site):
        return
    for victim in list(place.creatures.sides["guest"].values()):
        if victim.attacker == adventure.hero.id and victim.side == "guest" and not has_yielded(victim):
            what = f"attacked {place.name_of(victim)}"
            deeds.note_deed(
                adventure, deeds.ASSAULT, what, figure_of(adventure, victim), _people_of(adventure, victim)
            )
            raise_the_town(adventure, victim)


def _has_a_purse(adventure: Adventure, creature: Creature) -> bool:
    is_fair_game = creature.side == "guest" and has_a_name(adventure, creature) and not has_yielded(creature)
    is_untried = creature.figure not in adventure.journey.folk.robbed
    return is_fair_game and is_untried and trade_of(adventure, creature) != CHILD


def picking_chance(adventure: Adventure, victim: Creature) -> int:
    wariness = sum(WATCHFULNESS.get(trait, 0) for trait in traits_of(adventure, victim))
    return min(PICKING_CHANCE + PICKING_A_LEVEL * adventure.hero.skill(SNEAKING) - wariness, BEST_PICKING)


@topic("Eye the purse", when=_has_a_purse, order=90, key="k", needs_goodwill=False)
def eye_the_purse(adventure: Adventure, victim: Creature) -> Reply:
    fine = adventure.world.raws.tuning.folk.deeds.theft.fine
    odds = f"You have a {picking_chance(adventure, victim)}% chance. The fine for theft is {fine} coins."
    options = (
        Option("Leave it", lambda: Reply(""), "n"),
        Option("Cut it", partial(pick_purse, adventure, victim), "k"),
    )
    return Reply("", odds, options)


def pick_purse(adventure: Adventure, victim: Creature) -> Reply:
    figure, place = figure_of(adventure, victim), adventure.here
    assert figure
    adventure.journey.folk.robbed.append(figure.id)
    if not place.dice.chance(picking_chance(adventure, victim) / 100):
        deeds.note_deed(adventure, deeds.THEFT, f"tried to rob {place.name_of(victim)}", figure)
        return Reply("Thief! Get your hand out of there!", "You have been caught.")
    is_rich = traits.GREEDY in traits_of(adventure, victim) or trade_of(adventure, victim) == RULER
    coins = place.dice.between(*PURSE) * (3 if is_rich else 1)
    adventure.journey.coins += coins
    adventure.hero.practise(SNEAKING)
    return Reply("", f"You lift {counted(coins, 'coin')}, and nobody sees.")
