"""Actions that shed no blood. Each yields what a figure could do, if the chance comes this year."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from .context import Option, Stage
from .made_races import invent_race
from .records import Event, Figure, Group, History, Site
from .scribe import ADULT

CROWDED, MOST_SITES_A_PEOPLE = 0.75, 6
TREASURE_COST, GRIEF_YEARS = 250, 25
TREASURES = ("goblet", "sword", "helm", "axe", "hammer", "spear", "mail", "goblet")
SHORTEST_WAR = 4
WIZARD_STUDIES = 70
"""Years."""
MADE_HEADS = 70


def found(stage: Stage, figure: Figure) -> Iterator[Option]:
    home, group = stage.home(figure), stage.group(figure)
    if group and group.ruler != figure.id and stage.dice.chance(0.08):
        crowded = home.population > CROWDED * stage.capacity(home)
        most = min(
            MOST_SITES_A_PEOPLE // (2 if stage.role(group) == "tribe" else 1), 1 + stage.world.land.size // 16
        )
        if crowded and len(stage.history.sites_of(group)) < most:
            yield Option("power", 1.5, partial(_found, stage, figure))


def _found(stage: Stage, figure: Figure) -> None:
    home = stage.home(figure)
    kind = stage.world.raws.creatures[figure.race].dwelling
    site = next((s for s in stage.neighbours(home) if s.ruined is not None and s.kind == kind), None)
    if site is None:
        near = (square for square, days in stage.roads(home).days.items() if days <= 14)
        if (square := stage.best_square(figure.race, near)) is None:
            return
        site = stage.new_site(figure.race, square, figure.group)
    settlers = _move(stage, figure, site, home.population // 3)
    stage.record(
        "found" if site.ruined is None else "resettle",
        site,
        figure,
        motive="power",
        cause=site.ruined,
        count=settlers,
    )
    site.owner, site.ruined, site.last_harm = figure.group, None, None


def _move(stage: Stage, figure: Figure, site: Site, heads: int) -> int:
    """With its household."""
    home = stage.home(figure)
    for member in stage.living_at(home):
        if figure.id in (member.id, member.spouse) or (
            figure.id in member.parents and member not in stage.adults_at(home)
        ):
            stage.enter(member, site)
    home.population -= heads
    site.population += heads
    return heads


def trade(stage: Stage, figure: Figure) -> Iterator[Option]:
    group = stage.group(figure)
    if not group or stage.role(group) != "people" or not stage.dice.chance(0.1):
        return
    for site in stage.neighbours(stage.home(figure)):
        other = stage.group(site)
        if other and stage.role(other) == "people" and other.id not in (group.id, *group.pacts, *group.wars):
            yield Option("wealth", 1.1, partial(_trade, stage, figure, group, other, site))
            return


def _trade(stage: Stage, figure: Figure, group: Group, other: Group, site: Site) -> None:
    group.pacts.append(other.id)
    other.pacts.append(group.id)
    peace = _latest_between(stage.history, group, other, "peace")
    stage.record("trade", site, figure, other_group=other, motive="wealth", cause=peace)


def _latest_between(history: History, group: Group, other: Group, *kinds: str) -> Event | None:
    pair = {group.id, other.id}
    return next(
        (e for e in reversed(history.events) if e.kind in kinds and {e.group, e.other_group} == pair), None
    )


def marry(stage: Stage, figure: Figure) -> Iterator[Option]:
    young = stage.world.year - figure.born < stage.world.raws.creatures[figure.race].lifespan * 0.6
    if figure.spouse is None and figure.group is not None and young and stage.dice.chance(0.3):
        yield Option("safety", 2.5, partial(_marry, stage, figure))


def _marry(stage: Stage, figure: Figure) -> None:
    home, kin = stage.home(figure), stage.history.kin(figure)
    singles = [
        other
        for other in stage.adults_at(home)
        if other.spouse is None
        and other.female != figure.female
        and other.race == figure.race
        and other not in kin
        and abs(other.born - figure.born) < 25
    ]
    if singles or home.population:
        spouse = singles[0] if singles else stage.enter(stage.single_out(home), home)
        figure.spouse, spouse.spouse, spouse.female = spouse.id, figure.id, not figure.female
        stage.record("marry", home, figure, other=spouse, motive="safety")


def make_treasure(stage: Stage, figure: Figure) -> Iterator[Option]:
    home = stage.home(figure)
    if home.wealth >= TREASURE_COST and stage.dice.chance(0.1):
        grief = _grief(stage, figure)
        if grief is not None or stage.dice.chance(0.06):
            yield Option("craft", 0.8 if grief is None else 1.2, partial(_make, stage, figure, grief))


def _grief(stage: Stage, figure: Figure) -> int | None:
    """A death in the family, by violence, that has no memorial yet."""
    events = stage.history.events
    for death in (events[kin.death] for kin in stage.history.kin(figure) if kin.death is not None):
        fresh = death.kind == "slay" and stage.world.year - death.year < GRIEF_YEARS
        if fresh and not any(
            event.kind == "make" and event.cause == death.id for event in events[death.id :]
        ):
            return death.id
    return None


def _make(stage: Stage, figure: Figure, grief: int | None) -> None:
    raws, home = stage.world.raws, stage.home(figure)
    home.wealth -= TREASURE_COST
    kind = stage.dice.pick([kind for kind in TREASURES if kind in raws.items])
    stage.new_treasure(figure, home, kind, stage.dice.pick(raws.of_family("metal")), grief)


def make_peace(stage: Stage, figure: Figure) -> Iterator[Option]:
    group, history = stage.group(figure), stage.history
    if group and group.ruler == figure.id:
        for enemy, war in group.wars.items():
            years = stage.world.year - history.events[war].year
            if years >= SHORTEST_WAR:
                yield Option(
                    "safety", years / 8, partial(_make_peace, stage, figure, group, history.groups[enemy])
                )


def _make_peace(stage: Stage, figure: Figure, group: Group, enemy: Group) -> None:
    war = group.wars.pop(enemy.id)
    enemy.wars.pop(group.id, None)
    fights = [e for e in stage.history.events[war:] if {e.group, e.other_group} == {group.id, enemy.id}]
    dead = sum(event.dead for event in fights)
    stage.record(
        "peace", stage.home(figure), figure, other_group=enemy, motive="safety", cause=war, dead=dead
    )
    for subject in stage.history.figures:
        if subject.death is None and subject.group in (group.id, enemy.id):
            foes = stage.history.figures
            subject.grudges = {
                f: e for f, e in subject.grudges.items() if foes[f].group not in (group.id, enemy.id)
            }


def flee(stage: Stage, figure: Figure) -> Iterator[Option]:
    home, group = stage.home(figure), stage.group(figure)
    if group and home.last_harm is not None and home.population < stage.capacity(home) / 4:
        harm = stage.history.events[home.last_harm]
        refuges = [
            s for s in stage.neighbours(home) if s.owner == group.id and s.population > 2 * home.population
        ]
        if refuges and stage.world.year - harm.year < 4:
            yield Option("safety", 2, partial(_flee, stage, figure, refuges[0], harm))


def _flee(stage: Stage, figure: Figure, refuge: Site, harm: Event) -> None:
    home = stage.home(figure)
    flight = stage.record("flee", home, figure, motive="safety", cause=harm, count=home.population)
    for other in stage.living_at(home):
        stage.enter(other, refuge)
    _move(stage, figure, refuge, 0)
    refuge.population, home.population = refuge.population + home.population, 0
    for treasure in stage.history.hoard(home):
        treasure.site = refuge.id
    stage.check_emptied(home, flight)


def made_races(history: History) -> list[str]:
    return [event.note for event in history.events if event.kind == "create race"]


def create_race(stage: Stage, figure: Figure) -> Iterator[Option]:
    ready = stage.role(figure) == "wizard" and stage.world.year >= WIZARD_STUDIES and stage.dice.chance(0.03)
    if ready and not any(e.kind == "create race" and e.actor == figure.id for e in stage.history.events):
        yield Option("power", 3, partial(_create_race, stage, figure))


def _create_race(stage: Stage, wizard: Figure) -> None:
    tower = stage.home(wizard)
    near = (square for square, days in stage.roads(tower).days.items() if days <= 10)
    if (square := stage.best_square(wizard.race, near)) is None:
        return
    race = invent_race(stage.world, stage.dice)
    making = stage.record("create race", tower, wizard, motive="power", note=race)
    group = stage.new_group(race)
    town = stage.new_site(race, square, group.id)
    first = stage.enter(stage.new_figure(race, town), town)
    first.born = stage.world.year - ADULT
    town.population, group.ruler = MADE_HEADS, first.id
    stage.record("found", town, first, motive="power", cause=making, count=MADE_HEADS)
