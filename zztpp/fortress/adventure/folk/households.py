"""Giving a town's commoners names and families, once, so that they are the same people at every visit."""

from __future__ import annotations

from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import ADULT_AGE, Scribe
from zztpp.fortress.world import World

MOST_TOWNSFOLK = 16
LARGEST_HOUSEHOLD = 4
FEWEST_NAMELESS = 2
"""A town needs so many commoners in order to grow."""
ELDERS_AGE = 0.6
"""As a share of the lifespan."""
YOUNGEST_CHILD, OLDEST_CHILD = 5, 13


def townspeople(world: World, site: Site, scribe: Scribe) -> list[Figure]:
    """Return the people who are met in a town, naming more households if there are too few."""
    history = world.history

    def lack() -> int:
        grown = sum(world.year - figure.born >= ADULT_AGE for figure in history.residents(site))
        return world.raws.tuning.folk.townsfolk - grown

    while lack() > 0 and site.population > FEWEST_NAMELESS:
        _name_a_household(scribe, site)
    # Those who were played, or have been wronged, have most to say. Babies stay at home.
    about = (figure for figure in history.residents(site) if world.year - figure.born >= YOUNGEST_CHILD)
    by_interest = sorted(about, key=lambda f: (not f.played, not f.grudges, world.year - f.born < ADULT_AGE))
    return by_interest[:MOST_TOWNSFOLK]


def _name_a_household(scribe: Scribe, site: Site) -> None:
    """Name someone who lives alone, a couple, or a couple with a child and perhaps an old parent."""
    dice, world = scribe.dice, scribe.world
    head = scribe.promote_commoner(site)
    if site.population < LARGEST_HOUSEHOLD + FEWEST_NAMELESS or dice.chance(0.25):
        return
    spouse = scribe.promote_commoner(site)
    head.spouse, spouse.spouse, spouse.female = spouse.id, head.id, not head.female
    spouse.born = min(head.born + dice.between(-4, 4), world.year - ADULT_AGE - 2)
    if dice.chance(0.6):
        name_a_child(scribe, head)
    if dice.chance(0.5):
        elder = scribe.promote_commoner(site)
        old_age = int(world.raws.creatures[elder.race].lifespan * ELDERS_AGE)
        elder.born = min(world.year - old_age, head.born - ADULT_AGE - 4)
        elder.name = scribe.namer.child_of(head.name)
        elder.children.append(head.id)
        head.parents.append(elder.id)


def name_a_child(scribe: Scribe, parent: Figure) -> Figure:
    """Make one of a town's nameless children a figure, as the child of this parent and any spouse."""
    world, figures = scribe.world, scribe.history.figures
    home = scribe.history.sites[parent.home]
    is_single = parent.spouse is None or figures[parent.spouse].death is not None
    parents = (parent,) if is_single else (parent, figures[parent.spouse or 0])
    # The mother comes first, as in history, so that brothers and sisters know each other.
    child = scribe.new_figure(parent.race, home, tuple(sorted(parents, key=lambda one: not one.female)))
    oldest = min(world.year - one.born - ADULT_AGE for one in parents)
    child.born -= max(min(scribe.dice.between(YOUNGEST_CHILD, OLDEST_CHILD), oldest), YOUNGEST_CHILD)
    home.population -= home.population > FEWEST_NAMELESS
    return child
