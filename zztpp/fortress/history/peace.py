"""The peaceful actions of history.

Each public function yields the options that a figure has this year, and changes nothing. The private function
after it is called if the figure chooses that option.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from . import event_kinds
from .context import Context, Option
from .made_races import invent_race
from .records import Event, Figure, Group, Site
from .scribe import ADULT_AGE

CROWDED = 0.75
"""Settlers leave a site whose population is over this share of its capacity."""
MOST_SITES_PER_PEOPLE = 6
MOST_SITES_PER_TRIBE = 3
SETTLERS_MARCH_DAYS = 14
MARRYING_AGE = 0.6
"""A figure seeks a spouse until it has lived this share of its race's lifespan."""
WIDEST_AGE_GAP = 25
TREASURE_COST = 250
TREASURE_KINDS = ("goblet", "sword", "helm", "axe", "hammer", "spear", "mail", "goblet")
GRIEF_YEARS = 25
SHORTEST_WAR_YEARS = 4
FEAR_YEARS = 4
"""The survivors of a battle think of fleeing for this long."""
FIRST_YEAR_OF_MADE_RACES = 70
MADE_RACE_POPULATION = 70
MADE_RACE_MARCH_DAYS = 10


def found_site(context: Context, figure: Figure) -> Iterator[Option]:
    """Anyone but the ruler may lead settlers out of a crowded site."""
    group = context.group(figure)
    if not group or group.ruler == figure.id or not context.dice.chance(0.08):
        return
    home = context.home(figure)
    crowded = home.population > CROWDED * context.capacity(home)
    most_sites = MOST_SITES_PER_TRIBE if context.role(group) == "tribe" else MOST_SITES_PER_PEOPLE
    most_that_fit = 1 + context.world.land.size // 16
    if crowded and len(context.history.sites_of(group)) < min(most_sites, most_that_fit):
        yield Option("power", 1.5, partial(_found_site, context, figure))


def _found_site(context: Context, figure: Figure) -> None:
    """Resettle the nearest ruin of the race's own kind of dwelling, or else build a new site."""
    home = context.home(figure)
    dwelling = context.world.raws.creatures[figure.race].dwelling
    site = next((s for s in context.neighbours(home) if s.ruined is not None and s.kind == dwelling), None)
    if site is None:
        square = context.best_square(figure.race, context.squares_within(home, SETTLERS_MARCH_DAYS))
        if square is None:
            return
        site = context.new_site(figure.race, square, figure.group)
    settlers = home.population // 3
    home.population -= settlers
    site.population += settlers
    _move_household(context, figure, site)
    kind = event_kinds.FOUND if site.ruined is None else event_kinds.RESETTLE
    context.record(kind, site, figure, motive="power", cause=site.ruined, count=settlers)
    site.owner = figure.group
    site.ruined = site.last_harm = None


def _move_household(context: Context, figure: Figure, site: Site) -> None:
    """Move a figure to a site, with its spouse and its young children."""
    home = context.home(figure)
    adults = context.adults_at(home)
    for member in context.living_at(home):
        is_young_child = figure.id in member.parents and member not in adults
        if figure.id in (member.id, member.spouse) or is_young_child:
            context.move_in(member, site)


def open_trade(context: Context, figure: Figure) -> Iterator[Option]:
    """A figure may take a caravan to the nearest people with whom its own has neither trade nor war."""
    group = context.group(figure)
    if not group or context.role(group) != "people" or not context.dice.chance(0.1):
        return
    already_known = (group.id, *group.pacts, *group.wars)
    for site in context.neighbours(context.home(figure)):
        other = context.group(site)
        if other and context.role(other) == "people" and other.id not in already_known:
            yield Option("wealth", 1.1, partial(_open_trade, context, figure, group, other, site))
            return


def _open_trade(context: Context, figure: Figure, group: Group, other: Group, site: Site) -> None:
    group.pacts.append(other.id)
    other.pacts.append(group.id)
    treaties = (
        e for e in reversed(context.history.events) if e.facts.ends_war and _is_between(e, group, other)
    )
    latest_treaty = next(treaties, None)
    context.record(event_kinds.TRADE, site, figure, other_group=other, motive="wealth", cause=latest_treaty)


def _is_between(event: Event, group: Group, other: Group) -> bool:
    return {event.group, event.other_group} == {group.id, other.id}


def marry(context: Context, figure: Figure) -> Iterator[Option]:
    world = context.world
    young = world.year - figure.born < world.raws.creatures[figure.race].lifespan * MARRYING_AGE
    if figure.spouse is None and figure.group is not None and young and context.dice.chance(0.3):
        yield Option("safety", 2.5, partial(_marry, context, figure))


def _marry(context: Context, figure: Figure) -> None:
    """Marry a suitable figure of the same site or, failing that, one of its commoners."""
    home = context.home(figure)
    kin = context.history.kin(figure)
    suitors = [
        other
        for other in context.adults_at(home)
        if other.spouse is None
        and other.female != figure.female
        and other.race == figure.race
        and other not in kin
        and abs(other.born - figure.born) < WIDEST_AGE_GAP
    ]
    if suitors:
        spouse = suitors[0]
    elif home.population:
        spouse = context.move_in(context.promote_commoner(home), home)
        spouse.female = not figure.female
    else:
        return
    figure.spouse, spouse.spouse = spouse.id, figure.id
    context.record(event_kinds.MARRY, home, figure, other=spouse, motive="safety")


def make_treasure(context: Context, figure: Figure) -> Iterator[Option]:
    """A figure in a rich site may make a treasure, above all in memory of slain kin."""
    if context.home(figure).wealth < TREASURE_COST or not context.dice.chance(0.1):
        return
    death = _death_to_commemorate(context, figure)
    if death is not None:
        yield Option("craft", 1.2, partial(_make_treasure, context, figure, death))
    elif context.dice.chance(0.06):
        yield Option("craft", 0.8, partial(_make_treasure, context, figure, None))


def _death_to_commemorate(context: Context, figure: Figure) -> int | None:
    """Return the recent killing of one of a figure's kin that has no memorial yet, if there is one."""
    events = context.history.events
    for death in (events[kin.death] for kin in context.history.kin(figure) if kin.death is not None):
        still_grieved = death.facts.is_killing and context.world.year - death.year < GRIEF_YEARS
        if still_grieved and not any(e.cause == death.id and e.facts.is_memorial for e in events[death.id :]):
            return death.id
    return None


def _make_treasure(context: Context, figure: Figure, death: int | None) -> None:
    raws = context.world.raws
    home = context.home(figure)
    home.wealth -= TREASURE_COST
    kind = context.dice.pick([kind for kind in TREASURE_KINDS if kind in raws.items])
    material = context.dice.pick(raws.of_family("metal"))
    context.new_treasure(figure, home, kind, material, cause=death)


def make_peace(context: Context, figure: Figure) -> Iterator[Option]:
    """A ruler may end a war. The longer it has lasted, the more that appeals."""
    group = context.group(figure)
    if not group or group.ruler != figure.id:
        return
    for enemy_id, declaration in group.wars.items():
        years = context.world.year - context.history.events[declaration].year
        if years >= SHORTEST_WAR_YEARS:
            enemy = context.history.groups[enemy_id]
            yield Option("safety", years / 8, partial(_make_peace, context, figure, group, enemy))


def _make_peace(context: Context, ruler: Figure, group: Group, enemy: Group) -> None:
    """End a war, and with it the grudges between the two sides."""
    history = context.history
    declaration = group.wars.pop(enemy.id)
    enemy.wars.pop(group.id, None)
    dead = sum(event.dead for event in history.events[declaration:] if _is_between(event, group, enemy))
    home = context.home(ruler)
    context.record(
        event_kinds.PEACE, home, ruler, other_group=enemy, motive="safety", cause=declaration, dead=dead
    )
    sides = (group.id, enemy.id)
    for subject in history.figures:
        if subject.death is None and subject.group in sides:
            subject.grudges = {
                foe: wrong
                for foe, wrong in subject.grudges.items()
                if history.figures[foe].group not in sides
            }


def flee(context: Context, figure: Figure) -> Iterator[Option]:
    """A figure may lead the last survivors of a battle to a larger site of their group."""
    home = context.home(figure)
    group = context.group(figure)
    if not group or home.last_harm is None or home.population >= context.capacity(home) / 4:
        return
    battle = context.history.events[home.last_harm]
    refuges = [
        site
        for site in context.neighbours(home)
        if site.owner == group.id and site.population > 2 * home.population
    ]
    if refuges and context.world.year - battle.year < FEAR_YEARS:
        yield Option("safety", 2, partial(_flee, context, figure, refuges[0], battle))


def _flee(context: Context, figure: Figure, refuge: Site, battle: Event) -> None:
    home = context.home(figure)
    flight = context.record(
        event_kinds.FLEE, home, figure, motive="safety", cause=battle, count=home.population
    )
    for refugee in context.living_at(home):
        context.move_in(refugee, refuge)
    refuge.population += home.population
    home.population = 0
    for treasure in context.history.hoard(home):
        treasure.site = refuge.id
    context.ruin_if_empty(home, flight)


def create_race(context: Context, figure: Figure) -> Iterator[Option]:
    """A wizard may create one race in its life."""
    is_able = context.role(figure) == "wizard" and context.world.year >= FIRST_YEAR_OF_MADE_RACES
    if not is_able or not context.dice.chance(0.03):
        return
    if not any(event.actor == figure.id and event.facts.creates_race for event in context.history.events):
        yield Option("power", 3, partial(_create_race, context, figure))


def _create_race(context: Context, wizard: Figure) -> None:
    """Invent a race, and settle it in a town near the wizard's tower."""
    tower = context.home(wizard)
    square = context.best_square(wizard.race, context.squares_within(tower, MADE_RACE_MARCH_DAYS))
    if square is None:
        return
    race = invent_race(context.world, context.dice)
    creation = context.record(event_kinds.CREATE_RACE, tower, wizard, motive="power", note=race)
    group = context.new_group(race)
    town = context.new_site(race, square, group.id)
    town.population = MADE_RACE_POPULATION
    founder = context.move_in(context.new_figure(race, town), town)
    founder.born = context.world.year - ADULT_AGE
    group.ruler = founder.id
    context.record(event_kinds.FOUND, town, founder, motive="power", cause=creation, count=town.population)
