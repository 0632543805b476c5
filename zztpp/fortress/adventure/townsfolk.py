"""What townsfolk offer an adventurer: rumours that are drawn from history, and a shop."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.calendar import year_of
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.records import Event, History, Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.creatures.fighting import most_carried
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.survey import survey
from zztpp.fortress.world import World

from .places import is_town
from .quest import Adventure

MOST_RUMOURS = 8
MOST_TREASURES_NAMED = 2
MARKUP = 1.5
WARES = ("meal", "ale", "sword", "spear", "hammer", "mail", "helm")
"""A town's shop has those of these that its kind of site exports, and all of the STAPLES."""
STAPLES = ("meal", "ale", "spear")


class Rumour(NamedTuple):
    square: int
    text: str


class Ware(NamedTuple):
    kind: str
    material: str
    price: int


def bearing(world: World, start: int, end: int) -> str:
    """Say where one square is from another, as in "3 west and 4 north"."""
    start_x, start_y = world.land.xy(start)
    end_x, end_y = world.land.xy(end)
    legs = []
    if east := end_x - start_x:
        legs.append(f"{abs(east)} {'east' if east > 0 else 'west'}")
    if south := end_y - start_y:
        legs.append(f"{abs(south)} {'south' if south > 0 else 'north'}")
    return listed(legs) or "close by"


def hear_rumour(adventure: Adventure) -> str:
    """Tell a new rumour, or else the one that was heard longest ago, and mark its place on the map."""
    rumours = list(islice(_rumours(adventure), MOST_RUMOURS))
    if not rumours:
        return "All is quiet."
    heard = adventure.quest.heard_of
    rumour = min(rumours, key=lambda rumour: heard.index(rumour.square) if rumour.square in heard else -1)
    adventure.quest.heard_of = [*(square for square in heard if square != rumour.square), rumour.square]
    adventure.tell(rumour.text)
    adventure.pass_time()
    return rumour.text


def _rumours(adventure: Adventure) -> Iterator[Rumour]:
    """Yield rumours of the players' ruins and dead, latest first, and then of dangers, nearest first."""
    world = adventure.world
    history = world.history
    here = adventure.quest.square
    for score in reversed(adventure.legacy.scores):
        where = bearing(world, here, score.square)
        if score.is_fortress and score.ended is not None:
            site = history.sites[score.subject]
            held = "" if site.owner is None else f" {_count_holders(world, site, site.owner)} hold it."
            fate = f"{world.say(score.name)} has lain in ruins since {year_of(score.ended)}, {where}."
            yield Rumour(score.square, f"{fate}{held} Its journals would be welcome here.")
        elif not score.is_fortress and (death := history.figures[score.subject].death) is not None:
            fate = plain(Narrator(world).sentence(history.events[death]))
            yield Rumour(score.square, f"{fate} The body lies {where}.")
    for site in sorted(history.sites, key=lambda site: world.land.distance(here, site.square)):
        if not site.facts.is_played and not is_town(world, site):
            yield Rumour(site.square, _describe_danger(world, site, bearing(world, here, site.square)))


def _count_holders(world: World, site: Site, owner: int) -> str:
    return f"{world.history.heads(site)} {world.raws.plural(world.history.groups[owner].race)}"


def _describe_danger(world: World, site: Site, where: str) -> str:
    """Say who lives in a site, what they have done, and what treasures they keep."""
    history = world.history
    name = world.say(site.name)
    if site.owner is not None:
        sentences = [f"{_count_holders(world, site, site.owner)} hold {name}, {where}."]
    elif dwellers := history.residents(site):
        sentences = [f"The {dwellers[0].race} {world.say(dwellers[0].name)} lives at {name}, {where}."]
    else:
        sentences = [f"{name} lies in ruins, {where}."]
    if story := _story_of(history, site):
        sentences.append(plain(Narrator(world).sentence(story)))
    if hoard := [world.say(treasure.name) for treasure in history.hoard(site)]:
        sentences.append(f"They say {listed(hoard[:MOST_TREASURES_NAMED])} can be found there.")
    return " ".join(sentences)


def _story_of(history: History, site: Site) -> Event | None:
    """Return the latest rumoured deed of a site's dwellers, or else the event that ruined it."""
    dwellers = {figure.id for figure in history.residents(site)}
    for event in reversed(history.events):
        if event.actor in dwellers and event.facts.is_rumoured:
            return event
    return None if site.ruined is None else history.events[site.ruined]


def introduction(adventure: Adventure, other: Creature) -> str:
    """Name someone whom the adventurer has met, with any wounds that show."""
    name = adventure.here.name_of(other)
    wounds = bodies.wounds(other.parts)
    return f"{name} ({listed(wounds)})" if wounds else name


def wares(adventure: Adventure) -> list[Ware]:
    """Return what is for sale here."""
    raws = adventure.world.raws
    town = adventure.here.site
    if town is None:
        return []
    crops = survey(adventure.world, adventure.quest.square).crops or raws.of_family("crop")
    for_sale = []
    for kind in WARES:
        if kind in raws.items and (kind in STAPLES or kind in town.facts.exports):
            material = "iron" if raws.items[kind].made_of == "metal" else crops[0]
            price = math.ceil(Item(0, kind, material).value(raws) * MARKUP)
            for_sale.append(Ware(kind, material, price))
    return for_sale


def buy(adventure: Adventure, kind: str, material: str, price: int) -> None:
    if price > adventure.quest.coins:
        raise Refused(f"You have only {counted(adventure.quest.coins, 'coin')}.")
    if len(adventure.belongings) >= most_carried(adventure.hero):
        raise Refused("You can carry no more.")
    adventure.quest.coins -= price
    adventure.here.items.give(adventure.hero, adventure.here.items.new(kind, material))


def sell(adventure: Adventure, item: Item) -> None:
    """Sell an item at its value. A treasure joins the town's hoard."""
    adventure.quest.coins += item.value(adventure.world.raws)
    adventure.hero.carried.remove(item.id)
    adventure.here.items.destroy(item)
    if item.treasure is not None:
        adventure.world.history.treasures[item.treasure].site = adventure.here.site_id
