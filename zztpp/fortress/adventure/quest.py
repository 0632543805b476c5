"""An adventure: the adventurer, the place that it is in, and the passing of time."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site import days, ticking
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import Died, kill, remove
from zztpp.fortress.site.creatures.nourishment import fatal_need
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import post
from zztpp.fortress.site.log import LogEntry
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.world import World

from . import hooks
from .places import Visit, close_place, is_town, open_place, plot_of
from .records import Journey
from .sight import in_sight

STARTING_ARMS = ("sword", "mail", "helm")
STARTING_RATIONS = {"meal": 3, "ale": 4}
STARTING_SKILL = 8
MOST_NEWS = 200
PLAYABLE_AFTER_YEARS = 10
"""A race that a wizard made can be played once it has lasted this long."""


def playable_races(world: World) -> dict[str, list[Site]]:
    """Return the races that an adventurer can be, each with the towns that it can set out from."""
    made_races = world.history.made_races()
    races: dict[str, list[Site]] = {}
    for site in world.history.sites:
        if site.owner is not None and is_town(world, site):
            group = world.history.groups[site.owner]
            if group.race not in made_races or world.year - group.founded >= PLAYABLE_AFTER_YEARS:
                races.setdefault(group.race, []).append(site)
    return races


def _starting_town(world: World, legacy: Legacy, race: str) -> Site:
    """Return the town of a race that is nearest to the latest fortress, or else its first town."""
    races = playable_races(world)
    if not races:
        raise Refused("no town is left for an adventurer to set out from")
    if race not in races:
        raise Refused(f"an adventurer is one of: {', '.join(races)}")
    towns = races[race]
    goal = next((score.square for score in reversed(legacy.scores) if score.is_fortress), towns[0].square)
    return min(towns, key=lambda town: world.land.distance(town.square, goal))


def _equip(place: Visit, hero: Creature) -> None:
    hero.learn("fighting", STARTING_SKILL)
    for kind in STARTING_ARMS:
        place.items.give(hero, place.items.new(kind, "iron"))
    crop = place.raws.of_family("crop")[0]
    for kind, count in STARTING_RATIONS.items():
        for _ in range(count):
            place.items.give(hero, place.items.new(kind, crop))


class Adventure:
    """An adventure in play. Its `place` is None while the adventurer is on the world map."""

    def __init__(self, world: World, legacy: Legacy, journey: Journey, place: Visit | None = None) -> None:
        self.world = world
        self.legacy = legacy
        self.journey = journey
        self.place = place
        if place:
            journey.hero = place.creatures[journey.hero.id]
            self._watch(place)
        self.hero = journey.hero

    @property
    def quest(self) -> Journey:
        return self.journey

    def _watch(self, place: Visit) -> None:
        """Make what happens in a place part of this life."""
        place.setting_out = self.world.history.events[self.journey.setting_out]
        place.log = self.journey.log
        place.onlooker = partial(hooks.tell_witnesses, self)

    @classmethod
    def begin(cls, world: World, legacy: Legacy, race: str) -> Adventure:
        """Make a new adventurer, in a town of its race."""
        town = _starting_town(world, legacy, race)
        scribe = Scribe(world, world.dice("hero"))
        place = open_place(world, legacy, plot_of(legacy, town))
        figure = scribe.new_figure(race, town)
        figure.played = "adventurer"
        hero = place.creatures.spawn(race, "hero", place.entrance, figure, home=town.id)
        _equip(place, hero)
        event = scribe.record(event_kinds.SET_OUT, town, figure, motive="wealth")
        legacy.scores.append(Score("adventurer", figure.name, figure.id, world.now, town.square))
        adventure = cls(world, legacy, Journey(figure.id, event.id, town.square, hero), place)
        adventure.tell(
            f"You are {world.say(figure.name)}, of {world.say(town.name)}. "
            "Walk into the townsfolk to hear their rumours."
        )
        hooks.on_setting_out.run(adventure)
        hooks.on_arriving.run(adventure)
        adventure.look_around()
        return adventure

    @property
    def figure(self) -> Figure:
        return self.world.history.figures[self.journey.figure]

    @property
    def score(self) -> Score:
        latest_first = reversed(self.legacy.scores)
        return next(s for s in latest_first if not s.is_fortress and s.subject == self.journey.figure)

    @property
    def is_dead(self) -> bool:
        return self.figure.death is not None

    @property
    def here(self) -> Visit:
        """The place that the adventurer is in. On the world map, whatever needs one is refused."""
        if self.place is None:
            raise Refused("You are on the road. Stop somewhere first.")
        return self.place

    @property
    def belongings(self) -> list[Item]:
        return self.place.items.carried_by(self.hero) if self.place else self.journey.pack

    def tell(self, text: str) -> None:
        """Show the player a passing remark. What belongs in the story of the life is announced instead."""
        self._read_log()
        self.journey.news = [*self.journey.news[-MOST_NEWS:], LogEntry(text, self.world.now, 0, "news")]

    def announce(self, event: hooks.Tidings) -> int:
        """Make an event known, in a place or on the road. Return its id, for later events to cite."""
        if self.place:
            post(self.place, event)
        else:
            entry = LogEntry(event.text, self.world.now, 0, event.level, kind=event.kind, topic=event.topic)
            entry.cause, entry.weight = event.cause, 0 if event.level == "detail" else event.weight
            event.id = self.journey.log.add(entry).id
            hooks.tell_witnesses(self, event)
        self._read_log()
        assert event.id
        return event.id

    def look_around(self) -> None:
        """Remember the tiles in sight, and bring the news up to date."""
        visible = in_sight(self.here, self.hero)
        self.journey.seen |= visible
        self._read_log(visible)

    def _read_log(self, visible: set[int] | None = None) -> None:
        """Copy the new entries of the log into the news, less the details that are out of sight."""
        journey = self.journey
        for entry in journey.log.after(journey.last_read):
            if entry.level == "detail" and entry.cell and self.place:
                visible = visible or in_sight(self.place, self.hero)
                if entry.cell not in visible:
                    continue
            journey.news.append(entry)
        journey.last_read = journey.log.last_id
        del journey.news[:-MOST_NEWS]

    def pass_time(self, ticks: int = 0, resting: bool = False) -> None:
        """Run the place for some ticks, or by default for one turn, and then for as long as a stun lasts."""
        place, hero, world = self.here, self.hero, self.world
        end = world.now + (ticks or hero.cycle)
        while not self.is_dead and (world.now < end or hero.stunned > world.now):
            ticking.tick(place, lambda _place, _hero: None)
            if world.now % DAY == 0 and not self.is_dead:
                days.pass_a_day(place, lambda creature: resting or creature is not hero)
                if not self.is_dead and (cause := fatal_need(world, hero)):
                    kill(place, hero, cause)
                if not self.is_dead:
                    hooks.each_day.run(self)
            if world.now % YEAR == 0:
                HistorySimulation(world).simulate_year(advance_clock=False)
        if not self.is_dead:
            hooks.each_turn.run(self)
        self.look_around()

    def enter(self, plot: Plot, at: tuple[int, int] | None = None) -> None:
        """Go from the world map into a place. `at` is a tile, counted from the corner of the world."""
        place = self.place = open_place(self.world, self.legacy, plot)
        self._watch(place)
        hero, journey = self.hero, self.journey
        hero.cell = self._arrival_cell(place, at)
        # The cells and ids of the last place mean nothing here.
        hero.carried = []
        hero.path = []
        hero.attacker = hero.goal = hero.post = 0
        place.creatures.admit(hero)
        for item in journey.pack:
            place.items.give(hero, place.items.admit(item))
        journey.pack = []
        journey.seen = set()
        journey.square = plot.square
        if site := place.site:
            name = self.world.say(site.name)
            self.tell(f"You come to {name}." if site.ruined is None else f"You come to the ruins of {name}.")
            if is_town(self.world, site):
                self._show_finds(site)
        hooks.on_arriving.run(self)
        self.look_around()

    def _arrival_cell(self, place: Visit, at: tuple[int, int] | None) -> int:
        """Return the surface at a tile, or just south of the entrance. With no footing there, use an edge."""
        ground = place.ground
        if at:
            left, top = place.plot.corner(self.world.land)
            cell = ground.surface(at[0] - left + 1, at[1] - top + 1)
        else:
            x, y, _ = ground.place_of(place.entrance)
            cell = ground.surface(x, min(y + 3, ground.height - 2))
        if ground.components[cell]:
            return cell
        return edge_cell(place, place.entrance) or cell

    def leave(self) -> None:
        """Close the place and go to the world map. A dead adventurer's things stay behind."""
        place = self.here
        hooks.on_leaving.run(self)
        self._read_log()
        for entry in self.journey.log.entries:
            entry.cell, entry.who = 0, ()  # They mean nothing in the next place.
        if not self.is_dead:
            self.journey.pack = [place.items.pop(number) for number in self.hero.carried]
            self.hero.carried = []
            remove(place, self.hero)
            self.figure.away = True
        close_place(place, self.legacy)
        self.place = None
        self.journey.seen = set()

    def retire(self) -> Event:
        """Settle in this town, putting down all that is carried. Return the event that records it."""
        place = self.here
        town = place.site
        if town is None or not is_town(self.world, town):
            raise Refused("An adventurer can retire only in a town.")
        self.figure.home = self.hero.home = town.id
        self.figure.group = town.owner
        retirement = place.scribe.record(
            event_kinds.RETIRE, town, self.figure, motive="safety", cause=self.journey.setting_out
        )
        hooks.on_retiring.run(self)
        for item in self.belongings:
            place.items.drop(self.hero, item)
        return retirement

    def _show_finds(self, town: Site) -> None:
        """Show the townsfolk each treasure, and each thing from a fortress, that no town has seen yet."""
        finds = [
            item
            for item in self.belongings
            if not item.recovered and (item.origin is not None or item.treasure is not None)
        ]
        if not finds:
            return
        records_unlocked = sum(self._recover(item) for item in finds)
        what = f"the {self.here.describe(finds[0])}"
        if len(finds) > 1:
            what += f" and {counted(len(finds) - 1, 'other find')}"
        self.here.scribe.record(
            event_kinds.RECOVER, town, self.figure, motive="wealth", cause=self.journey.setting_out, note=what
        )
        news = f"The townsfolk crowd round {what}."
        if records_unlocked:
            news += f" The score list now has {records_unlocked} more of the lost records."
        self.tell(news)

    def _recover(self, item: Item) -> int:
        """Score a find, for the adventurer and for the game that made it. Return how many records it unlocks.

        A journal unlocks the record of each product that it mentions. Any other find unlocks its own.
        """
        item.recovered = True
        value = item.value(self.world.raws)
        self.score.points += value
        fortresses = self.legacy.fortress_scores(item.origin)
        if begun_before := [score for score in fortresses if score.began <= item.made]:
            begun_before[-1].points += value
        unlocked = 0
        for score in fortresses:
            for product in item.lines or [item.product]:
                if product not in score.unlocked and score.ledger.by_month(product):
                    score.unlocked.append(product)
                    unlocked += 1
        return unlocked


@hooks.witnesses(Died)
def _notice_death(adventure: Adventure, death: Died) -> None:
    if death.victim is adventure.hero:
        hooks.on_dying.run(adventure)


Quest = Journey
