"""Saying where things are, and remembering what the adventurer has heard of."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.history.records import Site
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import Roads

from .records import Subject, SubjectSort

LONGEST_MARCH = 999


class Lead(NamedTuple):
    name: str
    square: int
    is_quest: bool = False
    site: int | None = None


def legs(east: int, south: int) -> str:
    """Put an offset in words, as in "3 west and 4 north". It is empty if there is none."""
    ways = ((east, "east" if east > 0 else "west"), (south, "south" if south > 0 else "north"))
    return listed([f"{abs(length)} {way}" for length, way in ways if length])


def bearing(world: World, start: int, end: int) -> str:
    """Say where one square is from another."""
    (x, y), (end_x, end_y) = world.land.xy(start), world.land.xy(end)
    return legs(end_x - x, end_y - y) or "close by"


def rough_bearing(world: World, start: int, end: int) -> str:
    """Say only which way it is, as in "somewhere to the north-west"."""
    (x, y), (end_x, end_y) = world.land.xy(start), world.land.xy(end)
    east, south = end_x - x, end_y - y
    ways = [("south" if south > 0 else "north")] * (2 * abs(south) > abs(east))
    ways += [("east" if east > 0 else "west")] * (2 * abs(east) > abs(south))
    return f"somewhere to the {'-'.join(ways)}" if ways else "somewhere near"


def steps_to(hero: Creature, other: Creature) -> str:
    """Say where someone stands in this place."""
    level = "" if other.z == hero.z else "above" if other.z > hero.z else "below"
    return ", ".join(filter(None, [legs(other.x - hero.x, other.y - hero.y), level])) or "here"


def roads_from(world: World, square: int, most_days: int = LONGEST_MARCH) -> Roads:
    return Roads(world.land, square, most_days)


def march_in_words(roads: Roads, square: int) -> str:
    days = roads.days.get(square)
    return "over the sea" if days is None else counted(days, "day") if days else "here"


def hear_of(adventure: Adventure, sort: SubjectSort, number: int) -> None:
    """Let the adventurer ask about something from now on."""
    heard, subject = adventure.journey.folk.heard, Subject(sort, number)
    if subject in heard:
        heard.remove(subject)
    heard.append(subject)


def mark_square(adventure: Adventure, square: int) -> None:
    """Keep a bearing in the quest log, and a mark on the map."""
    journey = adventure.journey
    journey.heard_of = [*(other for other in journey.heard_of if other != square), square]


def locate(adventure: Adventure, site: Site) -> str:
    """Learn the way to a site, and return its bearing."""
    hear_of(adventure, "site", site.id)
    mark_square(adventure, site.square)
    return bearing(adventure.world, adventure.journey.square, site.square)


def site_in_brief(world: World, site: Site) -> str:
    """Say what a site is, as in "goblin cave" or "ruined hall"."""
    if site.facts.is_played:
        return "ruined fortress"
    if site.owner is not None:
        return f"{'outlaw' if site.facts.is_lawless else world.history.groups[site.owner].race} {site.kind}"
    if dwellers := world.history.residents(site):
        return f"{dwellers[0].race}'s {site.kind}"
    return site.kind if site.ruined is None else f"empty {site.kind}"


def rumoured_places(adventure: Adventure) -> list[Lead]:
    """List every square that a rumour has pointed to: the players' ruins, and then the nearest first."""
    world, here = adventure.world, adventure.journey.square
    ruins = {world.history.sites[number].square for number in adventure.legacy.ruins}
    sites = {site.square: site for site in sorted(world.history.sites, key=lambda s: s.facts.is_played)}
    squares = sorted(adventure.journey.heard_of, key=lambda s: (s not in ruins, world.land.distance(here, s)))
    return [
        Lead(world.say(sites[s].name), s, site=sites[s].id) if s in sites else Lead("A body", s)
        for s in squares
    ]


def leads(adventure: Adventure) -> list[Lead]:
    """List where each quest leads, the tracked one first, and then every place that has been heard of."""
    world = adventure.world
    goals = dict.fromkeys(quest.goal for quest in adventure.journey.quests.in_hand())
    quests = [
        Lead(world.say(site.name), site.square, True, site.id)
        for site in (world.history.sites[n] for n in goals)
    ]
    squares = {lead.square for lead in quests}
    return quests + [lead for lead in rumoured_places(adventure) if lead.square not in squares]
