"""Opening a local map for an encounter that has come to blows."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress.adventure.places import camp_plot
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sight import in_sight
from zztpp.fortress.adventure.sites.guards import asleep
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.creatures.captivity import stay_bound
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Item


class Footing(NamedTuple):
    """How a fight begins."""

    words: str
    tiles: int
    tactic: str = ""


FAIR = Footing("", 9)
CAUGHT = Footing(", at close quarters", 2)
UNAWARES = Footing(", asleep", 5, asleep.name)


class Band(NamedTuple):
    species: str
    heads: int
    home: Site | None = None
    loot: tuple[Item, ...] = ()
    captive_from: Site | None = None


def begin(adventure: Adventure, band: Band, footing: Footing, cause: int | None) -> None:
    """Stop in the wilds with a band in sight. Those who die are lost to their home, or to the region."""
    adventure.enter(camp_plot(adventure.journey.square))
    place, hero = adventure.here, adventure.hero
    ground = place.ground
    ways = (cell for cell in in_sight(place, hero) if ground.components[cell] == ground.components[hero.cell])
    by_fitness = sorted(ways, key=lambda cell: (abs(ground.distance(cell, hero.cell) - footing.tiles), cell))
    spot = place.dice.pick(by_fitness[:12])
    for _ in range(band.heads):
        foe = place.creatures.spawn(
            band.species, "foe", spot, errand="raid", tactic=footing.tactic, arrival=cause
        )
        if band.home:
            foe.home = band.home.id
            arm(place, foe)
    for item in band.loot:
        place.items.put(place.items.admit(item), spot)
    if (town := band.captive_from) and town.population:
        figure = place.scribe.promote_commoner(town)
        cell = place.creatures.free_cell_near(spot)
        place.creatures.spawn(figure.race, "captive", cell, figure, home=town.id, tactic=stay_bound.name)
    adventure.look_around()
