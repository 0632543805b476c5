"""Rumours, drawn from real history, and barter."""

from __future__ import annotations

import math
from collections.abc import Iterator

from zztpp.fortress import bodies
from zztpp.fortress.calendar import year_of
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.records import Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.creatures.fighting import most_carried
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.survey import survey
from zztpp.fortress.world import World

from .places import is_town
from .quest import Adventure

MOST_RUMOURS = 8
MARKUP = 1.5
WARES = ("meal", "ale", "sword", "spear", "hammer", "mail", "helm")


def bearing(world: World, start: int, end: int) -> str:
    (x, y), (u, v) = world.land.xy(start), world.land.xy(end)
    legs = ((u - x, "east", "west"), (v - y, "south", "north"))
    return (
        listed([f"{abs(far)} {onward if far > 0 else back}" for far, onward, back in legs if far])
        or "close by"
    )


def _rumours(adventure: Adventure) -> Iterator[tuple[int, str]]:
    """The players' own ruins and dead come first; then the dangers, nearest first."""
    world, history, here = adventure.world, adventure.world.history, adventure.quest.square
    for score in reversed(adventure.legacy.scores):
        where, name = bearing(world, here, score.square), world.say(score.name)
        if score.sort == "fortress" and score.ended is not None:
            site = history.sites[score.subject]
            held = f" {_held(world, site)} hold it." if site.owner is not None else ""
            yield (
                score.square,
                f"{name} has lain in ruins since {year_of(score.ended)}, "
                f"{where}.{held} Its journals would be welcome here.",
            )
        elif score.sort == "adventurer" and (death := history.figures[score.subject].death) is not None:
            yield (
                score.square,
                f"{plain(Narrator(world).sentence(history.events[death]))} The body lies {where}.",
            )
    for site in sorted(history.sites, key=lambda site: world.land.distance(here, site.square)):
        if not site.facts.is_played and not is_town(world, site):
            yield site.square, _about(world, site, bearing(world, here, site.square))


def _held(world: World, site: Site) -> str:
    return f"{world.history.heads(site)} {world.raws.plural(world.history.groups[site.owner or 0].race)}"


def _about(world: World, site: Site, where: str) -> str:
    history, name = world.history, world.say(site.name)
    dwellers = history.residents(site)
    deeds = [
        e
        for e in history.events
        if e.kind in ("slay", "raid", "steal") and e.actor in [f.id for f in dwellers]
    ]
    story = deeds[-1] if deeds else None if site.ruined is None else history.events[site.ruined]
    if site.owner is not None:
        text = f"{_held(world, site)} hold {name}, {where}."
    elif dwellers:
        text = f"The {dwellers[0].race} {world.say(dwellers[0].name)} lives at {name}, {where}."
    else:
        text = f"{name} lies in ruins, {where}."
    hoard = [world.say(treasure.name) for treasure in history.hoard(site)]
    return " ".join(
        [
            text,
            *([plain(Narrator(world).sentence(story))] if story else []),
            *([f"They say {listed(hoard[:2])} can be found there."] if hoard else []),
        ]
    )


def hear_rumour(adventure: Adventure) -> str:
    """It marks the place on the map."""
    rumours = [rumour for rumour, _ in zip(_rumours(adventure), range(MOST_RUMOURS), strict=False)]
    heard = adventure.quest.heard_of
    if not rumours:
        return "All is quiet."
    square, text = min(rumours, key=lambda rumour: heard.index(rumour[0]) if rumour[0] in heard else -1)
    adventure.quest.heard_of = [*(other for other in heard if other != square), square]
    adventure.tell(text)
    adventure.pass_time()
    return text


def introduction(adventure: Adventure, other: Creature) -> str:
    scars = bodies.wounds(other.parts)
    return f"{adventure.here.name_of(other)}" + (f" ({listed(scars)})" if scars else "")


def wares(adventure: Adventure) -> list[tuple[str, str, int]]:
    """Kind, material and price."""
    raws, town = adventure.world.raws, adventure.here.site
    kinds = [
        kind
        for kind in WARES
        if kind in raws.items and town and kind in ("meal", "ale", "spear", *town.facts.exports)
    ]
    crops = survey(adventure.world, adventure.quest.square).crops or raws.of_family("crop")
    goods = [(kind, "iron" if raws.items[kind].made_of == "metal" else crops[0]) for kind in kinds]
    return [
        (kind, material, math.ceil(Item(0, kind, material).value(raws) * MARKUP)) for kind, material in goods
    ]


def buy(adventure: Adventure, kind: str, material: str, price: int) -> None:
    if price > adventure.quest.coins:
        raise Refused(f"You have only {counted(adventure.quest.coins, 'coin')}.")
    if len(adventure.belongings) >= most_carried(adventure.hero):
        raise Refused("You can carry no more.")
    adventure.quest.coins -= price
    adventure.here.items.give(adventure.hero, adventure.here.items.new(kind, material))


def sell(adventure: Adventure, item: Item) -> None:
    adventure.quest.coins += item.value(adventure.world.raws)
    adventure.hero.carried.remove(item.id)
    adventure.here.items.destroy(item)
    if item.treasure is not None:
        adventure.world.history.treasures[item.treasure].site = adventure.here.site_id
