"""An adventure: the adventurer, the place that it is in, and the passing of time."""

from __future__ import annotations

from copy import copy, deepcopy
from functools import partial

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.problems import Refused
from zztpp.fortress.site import days, ticking
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import Died, kill, remove
from zztpp.fortress.site.creatures.nourishment import fatal_need
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.events import post
from zztpp.fortress.site.log import NOTABLE, ROUTINE, TURNING_POINT, LogEntry, from_history
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.world import World

from . import hooks
from .lives import making
from .lives.portraits import portrait
from .lives.towns import starting_town
from .places import Visit, close_place, is_town, open_place, plot_of
from .records import Journey
from .sight import in_sight

MOST_NEWS = 200


class SetOut(hooks.Tidings):
    weight = TURNING_POINT


class CameBack(hooks.Tidings):
    topic, weight = "world", ROUTINE


class CameTo(hooks.Tidings):
    topic, weight = "world", NOTABLE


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
    def begin(cls, world: World, legacy: Legacy, outline: making.Outline) -> Adventure:
        """Make a new adventurer, in a town of its race."""
        making.check_outline(world.raws, outline)
        town = starting_town(world, legacy, outline.race, outline.survivor and outline.survivor.figure)
        scribe = Scribe(world, world.dice("hero"))
        figure = making.make_figure(scribe, outline, town)
        figure.away = True  # Otherwise it would be met among the townsfolk.
        place = open_place(world, legacy, plot_of(legacy, town))
        hero = place.creatures.spawn(figure.race, "hero", place.entrance, figure, home=town.id)
        making.equip(place, hero, outline)
        life = making.make_life(world, outline, town)
        ruin = None if life.survivor_of is None else world.history.sites[life.survivor_of]
        wrong = next(iter(figure.grudges.values()), None)
        cause, motive = (ruin.ruined, "safety") if ruin else (wrong, "wealth" if wrong is None else "revenge")
        event = scribe.record(event_kinds.SET_OUT, town, figure, motive=motive, cause=cause)
        score = Score("adventurer", figure.name, figure.id, world.now, town.square)
        score.portrait = portrait(world, figure, life, outline.survivor)
        legacy.scores.append(score)
        journey = Journey(
            figure.id, event.id, town.square, hero, coins=making.coins_of(world, outline), life=life
        )
        adventure = cls(world, legacy, journey, place)
        adventure.tell(
            f"You are {world.say(figure.name)}{f', once of {world.say(ruin.name)}' if ruin else ''}."
        )
        setting_out = SetOut(f"You set out from {world.say(town.name)}.", cause=from_history(event.id))
        life.setting_out = life.arrival = adventure.announce(setting_out)
        life.visited.append(town.id)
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
        """Copy the new entries of the log into the news, less what befalls strangers out of sight."""
        journey = self.journey
        for entry in journey.log.after(journey.last_read):
            if entry.level == "detail" and entry.cell and self.place:
                visible = visible or in_sight(self.place, self.hero)
                party = map(self.place.name_of, (self.hero, *self.place.creatures.sides["hero"].values()))
                if entry.cell not in visible and not any(name in entry.text for name in party):
                    continue
            journey.news.append(copy(entry))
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
            self._announce_arrival(site)
        else:
            journey.life.arrival = journey.life.setting_out
        for (
            creature
        ) in place.creatures.values():  # The events that a ruin's dwellers cite are the fortress's.
            if creature is not hero:
                creature.arrival, creature.wounding = journey.life.arrival, None
        hooks.on_arriving.run(self)
        self.look_around()

    def _announce_arrival(self, site: Site) -> None:
        life, name = self.journey.life, self.world.say(site.name)
        is_new = site.id not in life.visited
        where = name if site.ruined is None else f"the ruins of {name}"
        text = f"You come {'to' if is_new else 'back to'} {where}."
        errands = (quest.entry for quest in self.journey.quests.in_hand() if quest.goal == site.id)
        cause = next(errands, None) or life.setting_out
        life.arrival = self.announce((CameTo if is_new else CameBack)(text, cause=cause))
        life.visited += [site.id] * is_new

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
        for entry in (*self.journey.log.entries, *self.journey.news):
            entry.cell, entry.who = 0, ()  # They mean nothing in the next place.
        if not self.is_dead:
            self.journey.pack = [place.items.pop(number) for number in self.hero.carried]
            self.hero.carried = []
            remove(place, self.hero)
            # History has kept the body as it is now. Were it shared, a save would part the two.
            self.hero.parts = deepcopy(self.hero.parts)
            self.figure.away = True
        close_place(place, self.legacy)
        self.place = None
        self.journey.seen = set()

    def retire(self) -> Event:
        """Settle in this town, putting down whatever it does not keep. Return the event that records it."""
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


@hooks.witnesses(Died)
def _notice_death(adventure: Adventure, death: Died) -> None:
    if death.victim is adventure.hero:
        hooks.on_dying.run(adventure)
