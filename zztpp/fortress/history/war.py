"""The violent actions of history: raids, revenge, wars and the hunting of beasts.

Each public function yields the options that a figure has this year, and changes nothing. `battles` works out
what comes of the option that is chosen.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zztpp.fortress.content.raws import Motive, Role

from .battles import attack_site, can_march, hunt_beast, odds_of_attack
from .context import Context, Option
from .records import Figure, Group

WARTIME_RAID_CHANCE = 0.3
PEACETIME_RAID_CHANCES: dict[Role, float] = {"tribe": 0.06, "dragon": 0.04}
RECENT_EVENTS = 40
"""This many of the latest events are searched for a group's battle of this year."""
WARY_YEARS = 6
"""Only an avenger attacks a site again within this many years."""
WEALTH_WORTH_RAIDING = 100
MOST_RIVALS = 6
"""A ruler covets only this many of the nearest sites, unless its race was bred for war."""
LEAST_HUNTER_PROWESS = 45


def raid(context: Context, figure: Figure) -> Iterator[Option]:
    """A figure may attack an enemy in a war. Tribes and dragons also attack anyone who is rich."""
    history = context.history
    group = context.group(figure)
    role = context.role(figure)
    chance = WARTIME_RAID_CHANCE if group and group.wars else PEACETIME_RAID_CHANCES.get(role, 0)
    if not context.dice.chance(chance) or not can_march(context, figure):
        return
    if group and _has_attacked_this_year(context, group):
        return
    year = context.world.year
    for site in context.neighbours(context.home(figure)):
        if site.last_harm is not None and year - history.events[site.last_harm].year < WARY_YEARS:
            continue
        if group and site.owner in group.wars:
            declaration = history.events[group.wars[site.owner]]
            gain = 1.4 * odds_of_attack(context, figure, site)
            yield Option("power", gain, partial(attack_site, context, figure, site, "power", declaration))
        elif (
            role != "people" and site.owner not in (None, figure.group) and site.wealth > WEALTH_WORTH_RAIDING
        ):
            lure = min(site.wealth / 600, 1) + (0.3 if history.hoard(site) else 0)
            gain = lure * odds_of_attack(context, figure, site) + 0.2
            yield Option("wealth", gain, partial(attack_site, context, figure, site, "wealth", None))


def _has_attacked_this_year(context: Context, group: Group) -> bool:
    return any(
        event.group == group.id and event.facts.is_battle and event.year == context.world.year
        for event in context.history.events[-RECENT_EVENTS:]
    )


def avenge(context: Context, figure: Figure) -> Iterator[Option]:
    """A figure may hunt a beast that it hates, or attack the home of any other foe."""
    for foe_id, wrong_id in figure.grudges.items():
        foe = context.history.figures[foe_id]
        wrong = context.history.events[wrong_id]
        site = context.home(foe)
        if foe.away or site.facts.is_played or site.square not in context.roads(context.home(figure)).days:
            continue
        if not context.dice.chance(0.25):
            continue
        if foe.group is None and figure.group is not None:
            gain = wrong.facts.grudge_weight * (0.25 + figure.prowess / foe.prowess)
            yield Option("revenge", gain, partial(hunt_beast, context, figure, foe, "revenge", wrong))
        elif can_march(context, figure) and site.owner != figure.group:
            gain = wrong.facts.grudge_weight * min(odds_of_attack(context, figure, site), 1)
            yield Option("revenge", gain, partial(attack_site, context, figure, site, "revenge", wrong))


def declare_war(context: Context, figure: Figure) -> Iterator[Option]:
    """A ruler who is at peace may declare war on the group of a foe, or on a weaker neighbour."""
    history = context.history
    group = context.group(figure)
    if not group or group.ruler != figure.id or group.wars or not context.dice.chance(0.15):
        return
    for foe_id, wrong in figure.grudges.items():
        enemy = context.group(history.figures[foe_id])
        if enemy and enemy.ended is None and enemy is not group:
            yield Option(
                "revenge", 1.3, partial(_declare_war, context, figure, group, enemy, "revenge", wrong)
            )
    bred_for_war = figure.race in history.made_races()
    neighbours = context.neighbours(context.home(figure))
    for site in neighbours if bred_for_war else neighbours[:MOST_RIVALS]:
        enemy = context.group(site)
        if enemy and enemy is not group and context.dice.chance(0.15):
            gain = 1.3 if bred_for_war else _gain_of_conquest(context, group, enemy)
            yield Option("power", gain, partial(_declare_war, context, figure, group, enemy, "power", None))


def _gain_of_conquest(context: Context, group: Group, enemy: Group) -> float:
    """A war appeals more against a smaller group, and less against a partner in trade."""
    ours = sum(site.population for site in context.history.sites_of(group)) + 1
    theirs = sum(site.population for site in context.history.sites_of(enemy)) + 1
    return min(ours / theirs, 1.5) * (0.3 if enemy.id in group.pacts else 0.55)


def _declare_war(
    context: Context, ruler: Figure, group: Group, enemy: Group, motive: Motive, cause: int | None
) -> None:
    context.declare_war(group, enemy, context.home(ruler), ruler, motive=motive, cause=cause)
    ruler.acted -= 6  # The ruler is soon ready to act again, so that the war is fought.


def hunt(context: Context, figure: Figure) -> Iterator[Option]:
    """A strong figure may hunt the beast that last attacked its home, or one that has a hoard."""
    if figure.group is None or figure.prowess < LEAST_HUNTER_PROWESS or not context.dice.chance(0.05):
        return
    home = context.home(figure)
    attack = None if home.last_harm is None else context.history.events[home.last_harm]
    for lair in context.neighbours(home):
        if lair.owner is not None:
            continue
        for beast in context.living_at(lair):
            odds = figure.prowess / beast.prowess
            if attack and attack.actor == beast.id:
                yield Option(
                    "safety", 0.6 + odds, partial(hunt_beast, context, figure, beast, "safety", attack)
                )
            elif context.history.hoard(lair):
                yield Option(
                    "wealth", 0.3 + odds, partial(hunt_beast, context, figure, beast, "wealth", None)
                )
