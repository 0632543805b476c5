"""Sizing a quest: who waits there, and how that compares with the adventurer's party."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from zztpp.fortress.adventure.folk.party.members import companions
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sites.garrison import commoners_at_home, foes_at
from zztpp.fortress.arithmetic import power
from zztpp.fortress.history.records import Site
from zztpp.fortress.prose import a, listed, spelt
from zztpp.fortress.site.stores.creatures import BEST_LEVEL_FROM_PROWESS, PROWESS_A_LEVEL
from zztpp.fortress.world import World

USUAL_SIZE, SIZE_MATTERS, LEVELS_TO_DOUBLE = 65, 0.7, 4
COMMONERS_LEVEL = 1
WELL_ARMED = 1.3
"""An adventurer's armour makes it so much stronger than a foe of the same skill."""
UNARMED = 0.55
"""Teeth and claws count for so much against mail."""
SLIGHT, FAIR, GREAT, DEADLY = "slight", "fair", "great", "deadly"
RATINGS = ((0.45, SLIGHT), (0.9, FAIR), (2.0, GREAT))
"""The most that the foes' strength may be for each, where the party's is 1."""


class Danger(NamedTuple):
    strength: float
    """Where an untrained fighter of a dwarf's size is 1."""
    rating: str
    foes: str
    """Such as "a wolf" or "nine goblins"."""


def strength_of(world: World, species: str, level: int) -> float:
    facts = world.raws.creatures[species]
    strength = power(facts.size / USUAL_SIZE, SIZE_MATTERS) * (1 + level / LEVELS_TO_DOUBLE)
    return strength if facts.language else strength * UNARMED


def party_strength(adventure: Adventure) -> float:
    world, hero = adventure.world, adventure.hero
    fighters = (one for one in companions(adventure) if one.skill("fighting"))
    own = WELL_ARMED * strength_of(world, hero.species, hero.skill("fighting"))
    return own + sum(strength_of(world, one.species, one.skill("fighting")) for one in fighters)


def _foes(adventure: Adventure, site: Site) -> list[tuple[str, int]]:
    """List the species and the level of each who waits at a site."""
    world, legacy = adventure.world, adventure.legacy
    if ruin := legacy.ruins.get(site.id):
        foes = (one for one in ruin.creatures if one.side == "foe" and (one.home is not None or one.errand))
        return [(one.species, one.skill("fighting")) for one in foes]
    if site.id in legacy.wayside.tombs and "revenant" in world.raws.creatures:
        traces = legacy.wayside.traces[site.id]
        return [("revenant", COMMONERS_LEVEL)] * max(traces.size - len(traces.slain_wardens), 0)
    commoners = commoners_at_home(world, site)
    figures = sorted(world.history.residents(site), key=lambda figure: -figure.prowess)
    notables = figures[: foes_at(world, site) - commoners]
    levels = [(one.race, min(one.prowess // PROWESS_A_LEVEL, BEST_LEVEL_FROM_PROWESS)) for one in notables]
    race = "" if site.owner is None else world.history.groups[site.owner].race
    return levels + [(race, COMMONERS_LEVEL)] * commoners


def danger_at(adventure: Adventure, site: Site) -> Danger:
    world, foes = adventure.world, _foes(adventure, site)
    strength = sum(strength_of(world, species, level) for species, level in foes)
    share = strength / party_strength(adventure)
    names = []
    for species, count in Counter(species for species, _ in foes).most_common():
        one, many = ("outlaw", "outlaws") if site.facts.is_lawless else (species, world.raws.plural(species))
        names.append(a(one) if count == 1 else f"{spelt(count)} {many}")
    if site.id in adventure.legacy.ruins:
        names.append("whatever traps were left")
    rating = next((name for most, name in RATINGS if share <= most), DEADLY)
    return Danger(strength, rating, listed(names) or "nobody")
