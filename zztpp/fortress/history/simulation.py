"""The passing years. No plot is written: each actor does what best serves its motives."""

from __future__ import annotations

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.worldgen.fractals import patches
from zztpp.fortress.worldgen.records import SEA_LEVEL

from . import peace, war
from .context import Stage
from .records import FORTRESS, Figure, Group, Site
from .scribe import ADULT

SQUARES_A_PEOPLE = 40
"""Of the world's side."""
FIRST_HEADS, GROWTH = 50, 0.05
MOST_FIGURES_A_SITE, MOST_CHILDREN = 4, 3
FEWEST_DRAGONS = 2
"""Another wakes when hunters leave fewer."""
CONTENT = 42
"""What staying at home is worth."""
RESTLESS_YEARS = 9
"""After an action, others are worth less until this long has passed."""
ACTIONS = (
    peace.found, peace.trade, peace.marry, peace.make_treasure, peace.make_peace, peace.flee,
    peace.create_race, war.raid, war.avenge, war.make_war, war.hunt,
)  # fmt: skip


class Ages(Stage):
    def call_forth_peoples(self) -> None:
        raws, many = self.world.raws, max(self.world.land.size // SQUARES_A_PEOPLE, 1)
        for _ in range(many):
            for race in raws.in_role("people", "tribe"):
                self._arrive(race)
        for race in [
            *raws.in_role("tribe")[:1],
            *raws.in_role("dragon") * (many + 1),
            *raws.in_role("wizard"),
        ]:
            self._arrive(race)

    def _arrive(self, race: str) -> None:
        """Troublemakers settle in reach of someone to trouble."""
        land, role = self.world.land, self.world.raws.creatures[race].role
        towns = [s for s in self.history.sites if (owner := self.group(s)) and self.role(owner) == "people"]
        if role == "people" or not towns:
            dry = land["elevation"] >= SEA_LEVEL
            squares = max((patch for patch in patches(dry) if dry.flat[patch[0]]), key=len)
        else:
            squares = list(self.roads(self.dice.pick(towns)).days)
        square = self.best_square(race, squares, tries=200)
        ruins = [site for site in self.history.sites if site.ruined is not None and site.kind != FORTRESS]
        if square is None and not ruins:
            return
        group = self.new_group(race) if role in ("people", "tribe") else None
        site = ruins[0] if square is None else self.new_site(race, square, None)
        site.owner, site.ruined = group.id if group else None, None
        first = self.enter(self.new_figure(race, site), site)
        if group:
            site.population, group.ruler = FIRST_HEADS, first.id
        self.record("arrive" if group else "wake", site, first, motive="safety", count=site.population)

    def live_a_year(self, at_once: bool = False) -> None:
        """It takes the world's clock to the next year; or, `at_once`, leaves it where a game has it."""
        world, history = self.world, self.history
        start, self.dice.seed = world.now, world.dice("history").seed
        self.take_census()
        for site in history.sites:
            if site.kind != FORTRESS and (group := self.group(site)):
                self._thrive(site, group)
        for group in history.groups:
            if group.ended is None and not self.ruler_over(group.id):
                self._succeed(group)
        # The familiar races are always present: when one dies out, more come from beyond the map.
        for race in world.raws.in_role("people", "tribe"):
            gone = not any(group.race == race and group.ended is None for group in history.groups)
            if gone and race not in peace.made_races(history):
                self._arrive(race)
        dragons = world.raws.in_role("dragon")
        if sum(f.race in dragons and f.death is None for f in history.figures) < FEWEST_DRAGONS:
            self._arrive(self.dice.pick(dragons))
        actors = self.dice.shuffled(
            [f for s in history.sites if s.kind != FORTRESS for f in self.adults_at(s)]
        )
        for turn, figure in enumerate(actors):
            if not at_once:
                world.now = start + (YEAR - start % YEAR) * turn // len(actors)
            if figure.death is None:
                self._act(figure)
        if not at_once:
            world.now = start - start % YEAR + YEAR

    def _thrive(self, site: Site, group: Group) -> None:
        room = max(1 - site.population / self.capacity(site), 0)
        if site.population > 1:
            site.population += int(site.population * GROWTH * room + self.dice.fraction())
        if self.role(group) == "people":
            site.wealth += site.population * (2 + len(group.pacts)) // 10 - site.wealth // 50
        figures = self.living_at(site)
        if site.population and (not self.adults_at(site) or (len(figures) < 2 and self.dice.chance(0.2))):
            self.enter(self.single_out(site), site)
        for mother in figures:
            father = None if mother.spouse is None else self.history.figures[mother.spouse]
            room_for_more = len(figures) <= MOST_FIGURES_A_SITE and len(mother.children) < MOST_CHILDREN
            if mother.female and father and father.death is None and room_for_more and self.dice.chance(0.2):
                self.enter(self.new_figure(mother.race, site, (mother, father)), site)

    def _succeed(self, group: Group) -> None:
        history = self.history
        subjects = [
            f for site in history.sites_of(group) if site.kind != FORTRESS for f in self.adults_at(site)
        ]
        last = None if group.ruler is None else history.figures[group.ruler]
        if subjects:
            heir = max(
                subjects,
                key=lambda f: (group.ruler in f.parents, f.spouse == group.ruler, f.motives["power"]),
            )
            group.ruler = heir.id
            self.record("rule", self.home(heir), heir, other=last, motive="power", cause=last and last.death)
            death = None if last is None or last.death is None else history.events[last.death]
            if death and death.kind == "slay" and death.actor is not None:
                self.wrong(heir, history.figures[death.actor], death)

    def _act(self, figure: Figure) -> None:
        year, dice = self.world.year, self.dice
        lifespan = self.world.raws.creatures[figure.race].lifespan
        if year - figure.born > lifespan * 0.8 and dice.chance(
            4 / lifespan + 0.1 * (year - figure.born > lifespan)
        ):
            death = self.record("age", self.home(figure), figure, count=year - figure.born)
            figure.death = death.id
            for child in (self.history.figures[child] for child in figure.children[:1]):
                child.grudges = figure.grudges | child.grudges  # A feud is an heirloom.
            self.check_emptied(self.home(figure), death)
            return
        figure.grudges = {
            foe: wrong for foe, wrong in figure.grudges.items() if self.history.figures[foe].death is None
        }
        rested = min((year - max(figure.acted, figure.born + ADULT - 4)) / RESTLESS_YEARS, 1)
        best, best_worth = None, float(CONTENT)
        for option in (option for action in ACTIONS for option in action(self, figure)):
            worth = figure.motives[option.motive] * option.gain * rested
            if worth > best_worth:
                best, best_worth = option, worth
        if best:
            figure.acted = year
            best.do()
