"""Simulating history year by year. No plot is written: each figure does what best serves its motives."""

from __future__ import annotations

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.worldgen.fractals import patches
from zztpp.fortress.worldgen.records import SEA_LEVEL

from . import event_kinds, peace, war
from .context import Context
from .records import Figure, Group, Site
from .respite import races_destroyed
from .scribe import ADULT_AGE

SIDE_PER_PEOPLE = 40
"""Each race starts with one group for this many squares of the world's side."""
FIRST_POPULATION = 50
YEARLY_GROWTH = 0.05
MOST_FIGURES_PER_SITE = 4
"""No child is born in a site that has more figures than this."""
MOST_CHILDREN = 3
BIRTH_CHANCE = 0.2
PROMOTION_CHANCE = 0.2
"""The yearly chance that a site with only one figure gains another."""
FEWEST_DRAGONS = 2
"""Another dragon wakes when hunters leave fewer than this."""
OLD_AGE = 0.8
"""A figure may die of age once it has lived this share of its race's lifespan."""
WORTH_OF_STAYING_HOME = 42
YEARS_TO_RECOVER = 9
"""After an action, other actions are worth less to a figure until this many years have passed."""
ACTIONS = (
    peace.found_site, peace.open_trade, peace.marry, peace.make_treasure, peace.make_peace, peace.flee,
    peace.create_race, war.raid, war.avenge, war.declare_war, war.hunt,
)  # fmt: skip
"""Each yields the options that a figure has this year. They roll dice, so their order shapes every world."""


class HistorySimulation(Context):
    def place_first_peoples(self) -> None:
        """Settle an empty world with its peoples, tribes, dragons and wizards."""
        raws = self.world.raws
        groups_per_race = max(self.world.land.size // SIDE_PER_PEOPLE, 1)
        peoples = raws.in_role("people", "tribe") * groups_per_race
        extra_tribe = raws.in_role("tribe")[:1]
        dragons = raws.in_role("dragon") * (groups_per_race + 1)
        for race in (*peoples, *extra_tribe, *dragons, *raws.in_role("wizard")):
            self._arrive(race)

    def simulate_year(self, advance_clock: bool = True) -> None:
        """Let every figure act once. The clock moves to the next year, unless a game is keeping it."""
        world = self.world
        self.dice.seed = world.dice("history").seed
        self.take_census()
        for site in self._simulated_sites():
            if group := self.group(site):
                self._grow_site(site, group)
                self._raise_figures(site)
        for group in self.history.groups:
            if group.ended is None and not self.living_ruler(group.id):
                self._choose_ruler(group)
        self._replace_lost_races()

        start = world.now
        ticks_left = YEAR - start % YEAR
        actors = self.dice.shuffled([f for site in self._simulated_sites() for f in self.adults_at(site)])
        for turn, figure in enumerate(actors):
            if advance_clock:
                world.now = start + ticks_left * turn // len(actors)
            if figure.death is None:
                self._take_turn(figure)
        if advance_clock:
            world.now = start + ticks_left

    def _simulated_sites(self) -> list[Site]:
        return [site for site in self.history.sites if not site.facts.is_played]

    def _arrive(self, race: str) -> None:
        """Bring a race from beyond the map, to a new site or, if there is no room, to a ruin."""
        square = self.best_square(race, self._squares_open_to(race), tries=200)
        ruins = [site for site in self._simulated_sites() if site.ruined is not None]
        if square is None and not ruins:
            return
        lives_in_groups = self.world.raws.creatures[race].role in ("people", "tribe")
        group = self.new_group(race) if lives_in_groups else None
        site = ruins[0] if square is None else self.new_site(race, square, None)
        site.owner = group.id if group else None
        site.ruined = None
        founder = self.move_in(self.new_figure(race, site), site)
        if group:
            site.population = FIRST_POPULATION
            group.ruler = founder.id
        kind = event_kinds.ARRIVE if group else event_kinds.WAKE
        self.record(kind, site, founder, motive="safety", count=site.population)

    def _squares_open_to(self, race: str) -> list[int]:
        """Peoples settle anywhere on the mainland. Troublemakers settle in reach of a town to trouble."""
        towns = [s for s in self.history.sites if (owner := self.group(s)) and self.role(owner) == "people"]
        if towns and self.world.raws.creatures[race].role != "people":
            return list(self.roads(self.dice.pick(towns)).days)
        dry = self.world.land["elevation"] >= SEA_LEVEL
        return max((patch for patch in patches(dry) if dry.flat[patch[0]]), key=len)

    def _replace_lost_races(self) -> None:
        """Keep the familiar races in the world: when one dies out, more come from beyond the map."""
        history, destroyed = self.history, races_destroyed(self.world)
        for race in self.world.raws.in_role("people", "tribe"):
            survives = any(group.race == race and group.ended is None for group in history.groups)
            if not survives and race not in (*history.made_races(), *destroyed):
                self._arrive(race)
        dragons = self.world.raws.in_role("dragon")
        living = sum(f.race in dragons and f.death is None for f in history.figures)
        if living + sum(race in dragons for race in destroyed) < FEWEST_DRAGONS:
            self._arrive(self.dice.pick(dragons))

    def _grow_site(self, site: Site, group: Group) -> None:
        """Add a year's growth to a site's population and wealth."""
        room = max(1 - site.population / self.capacity(site), 0)
        if site.population > 1:
            site.population += int(site.population * YEARLY_GROWTH * room + self.dice.fraction())
        if self.role(group) == "people":
            income = site.population * (2 + len(group.pacts)) // 10
            upkeep = site.wealth // 50
            site.wealth += income - upkeep

    def _raise_figures(self, site: Site) -> None:
        """Give a site new figures: a commoner if it has too few, and the children of its couples."""
        figures = self.living_at(site)
        if site.population and (
            not self.adults_at(site) or (len(figures) < 2 and self.dice.chance(PROMOTION_CHANCE))
        ):
            self.move_in(self.promote_commoner(site), site)
        if len(figures) > MOST_FIGURES_PER_SITE:
            return
        for mother in figures:
            if not mother.female or mother.spouse is None or len(mother.children) >= MOST_CHILDREN:
                continue
            father = self.history.figures[mother.spouse]
            if father.death is None and self.dice.chance(BIRTH_CHANCE):
                self.move_in(self.new_figure(mother.race, site, (mother, father)), site)

    def _choose_ruler(self, group: Group) -> None:
        """Crown the late ruler's child, or else its spouse, or else whoever most wants power."""
        history = self.history
        sites = [site for site in history.sites_of(group) if not site.facts.is_played]
        subjects = [figure for site in sites for figure in self.adults_at(site)]
        if not subjects:
            return
        late_ruler = None if group.ruler is None else history.figures[group.ruler]
        death = None if late_ruler is None or late_ruler.death is None else history.events[late_ruler.death]
        heir = max(
            subjects, key=lambda f: (group.ruler in f.parents, f.spouse == group.ruler, f.motives["power"])
        )
        group.ruler = heir.id
        self.record(event_kinds.RULE, self.home(heir), heir, other=late_ruler, motive="power", cause=death)
        if death and death.facts.is_killing and death.actor is not None:
            self.add_grudge(heir, history.figures[death.actor], death)

    def _take_turn(self, figure: Figure) -> None:
        age = self.world.year - figure.born
        lifespan = self.world.raws.creatures[figure.race].lifespan
        chance_of_death = 4 / lifespan + (0.1 if age > lifespan else 0)
        if age > lifespan * OLD_AGE and self.dice.chance(chance_of_death):
            self._die_of_age(figure, age)
            return
        figure.grudges = {
            foe: wrong for foe, wrong in figure.grudges.items() if self.history.figures[foe].death is None
        }
        self._take_best_option(figure)

    def _die_of_age(self, figure: Figure, age: int) -> None:
        death = self.record(event_kinds.DIE_OF_AGE, self.home(figure), figure, count=age)
        figure.death = death.id
        if figure.children:  # The eldest child inherits the feuds.
            eldest = self.history.figures[figure.children[0]]
            eldest.grudges = figure.grudges | eldest.grudges
        self.ruin_if_empty(self.home(figure), death)

    def _take_best_option(self, figure: Figure) -> None:
        year = self.world.year
        idle_since = max(figure.acted, figure.born + ADULT_AGE - 4)
        eagerness = min((year - idle_since) / YEARS_TO_RECOVER, 1)
        best = None
        best_worth: float = WORTH_OF_STAYING_HOME
        for action in ACTIONS:
            for option in action(self, figure):
                worth = figure.motives[option.motive] * option.gain * eagerness
                if worth > best_worth:
                    best, best_worth = option, worth
        if best:
            figure.acted = year
            best.do()
