"""An adventure: the adventurer, where it is, and the passing of its time."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site import days, ticking
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import kill, remove
from zztpp.fortress.site.creatures.nourishment import fatal_need
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.log import LogEntry
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.world import World

from .places import Visit, close_place, is_town, open_place, plot_of
from .sight import in_sight

KIT = (("sword", 1), ("mail", 1), ("helm", 1), ("meal", 3), ("ale", 4))
FIRST_SKILL, FIRST_COINS, MOST_NEWS = 8, 40, 200
PLAYABLE_AFTER = 10
"""Years that a made race must have lasted."""


class Quest(Struct):
    figure: int
    setting_out: int
    """The event."""
    square: int
    hero: Creature
    """In a place, the scene's copy is the one that counts."""
    pack: list[Item] = []
    """What it carries, while it is on the world map."""
    coins: int = FIRST_COINS
    heard_of: list[int] = []
    """The squares that rumours have pointed to."""
    seen: set[int] = set()
    news: list[LogEntry] = []


def playable_races(world: World) -> dict[str, list[Site]]:
    """With the towns that each can set out from."""
    races: dict[str, list[Site]] = {}
    for site in (site for site in world.history.sites if is_town(world, site)):
        group = world.history.groups[site.owner or 0]
        if group.race not in world.history.made_races() or world.year - group.founded >= PLAYABLE_AFTER:
            races.setdefault(group.race, []).append(site)
    return races


class Adventure:
    def __init__(self, world: World, legacy: Legacy, quest: Quest, place: Visit | None = None) -> None:
        self.world, self.legacy, self.quest, self.place = world, legacy, quest, place
        self.hero = quest.hero
        if place:
            quest.hero = self.hero = place.creatures[quest.hero.id]
            place.setting_out = world.history.events[quest.setting_out]

    @classmethod
    def begin(cls, world: World, legacy: Legacy, race: str) -> Adventure:
        """From the town of that race that is nearest the latest ruin."""
        if race not in (races := playable_races(world)):
            raise Refused(f"an adventurer is one of: {', '.join(races) or 'nobody, as no town is left'}")
        lure = next(
            (score.square for score in reversed(legacy.scores) if score.sort == "fortress"),
            races[race][0].square,
        )
        town = min(races[race], key=lambda site: world.land.distance(site.square, lure))
        scribe, place = Scribe(world, world.dice("hero")), open_place(world, legacy, plot_of(legacy, town))
        figure = scribe.new_figure(race, town)
        figure.played = "adventurer"
        hero = place.creatures.spawn(race, "hero", place.entrance, figure, home=town.id)
        hero.learn("fighting", FIRST_SKILL)
        for kind, count in KIT:
            for _ in range(count):
                place.items.give(
                    hero, place.items.new(kind, "iron" if count == 1 else world.raws.of_family("crop")[0])
                )
        event = scribe.record(event_kinds.SET_OUT, town, figure, motive="wealth")
        legacy.scores.append(Score("adventurer", figure.name, figure.id, world.now, town.square))
        adventure = cls(world, legacy, Quest(figure.id, event.id, town.square, hero), place)
        adventure.tell(
            f"You are {world.say(figure.name)}, of {world.say(town.name)}. "
            "Walk into the townsfolk to hear their rumours."
        )
        adventure.look_around()
        return adventure

    @property
    def figure(self) -> Figure:
        return self.world.history.figures[self.quest.figure]

    @property
    def score(self) -> Score:
        return self.legacy.scores[
            max(
                n
                for n, s in enumerate(self.legacy.scores)
                if (s.sort, s.subject) == ("adventurer", self.quest.figure)
            )
        ]

    @property
    def is_dead(self) -> bool:
        return self.figure.death is not None

    @property
    def here(self) -> Visit:
        if self.place is None:
            raise Refused("You are on the road. Stop somewhere first.")
        return self.place

    @property
    def belongings(self) -> list[Item]:
        return self.place.items.carried_by(self.hero) if self.place else self.quest.pack

    def tell(self, text: str) -> None:
        self.quest.news = [*self.quest.news[-MOST_NEWS:], LogEntry(text, self.world.now, 0, "news")]

    def look_around(self) -> None:
        """Take in what is in sight, and what has happened there."""
        place = self.here
        visible = in_sight(place, self.hero)
        self.quest.seen |= visible
        self.quest.news += [
            r for r in place.log.entries if not r.cell or r.cell in visible or r.tone != "fight"
        ]
        del self.quest.news[:-MOST_NEWS], place.log.entries[:]

    def pass_time(self, ticks: int = 0, resting: bool = False) -> None:
        """One turn, by default. The world moves only here."""
        place, hero, world = self.here, self.hero, self.world
        end = world.now + (ticks or hero.cycle)
        while not self.is_dead and (world.now < end or hero.stunned > world.now):
            ticking.tick(place, lambda _place, _hero: None)
            if not world.now % DAY and not self.is_dead:
                days.pass_a_day(place, lambda creature: resting or creature is not hero)
                if not self.is_dead and (cause := fatal_need(world, hero)):
                    kill(place, hero, cause)
            if not world.now % YEAR:
                HistorySimulation(world).simulate_year(advance_clock=False)
        self.look_around()

    def enter(self, plot: Plot, at: tuple[int, int] | None = None) -> None:
        """From the world map. `at` is a tile counted from the corner of the world."""
        place = self.place = open_place(self.world, self.legacy, plot)
        ground, hero, quest = place.ground, self.hero, self.quest
        left, top = place.plot.corner(self.world.land)
        x, y, _ = ground.place_of(place.entrance)
        wanted = (
            ground.surface(at[0] - left + 1, at[1] - top + 1)
            if at
            else ground.surface(x, min(y + 3, ground.height - 2))
        )
        hero.cell = wanted if ground.components[wanted] else edge_cell(place, place.entrance) or wanted
        hero.carried, hero.path, hero.attacker, hero.goal, hero.post = [], [], 0, 0, 0
        place.creatures.admit(hero)
        for item in quest.pack:
            place.items.give(hero, place.items.admit(item))
        quest.pack, quest.seen, quest.square = [], set(), plot.square
        place.setting_out = self.world.history.events[quest.setting_out]
        if place.site:
            self.tell(
                "You come to "
                f"{'the ruins of ' * (place.site.ruined is not None)}{self.world.say(place.site.name)}."
            )
            if is_town(self.world, place.site):
                self._show_finds(place.site)
        self.look_around()

    def leave(self) -> None:
        """For the world map."""
        place = self.here
        if not self.is_dead:
            self.quest.pack = [place.items.pop(number) for number in self.hero.carried]
            self.hero.carried = []
            remove(place, self.hero)
            self.figure.away = True
        close_place(place, self.legacy)
        self.place, self.quest.seen = None, set()

    def _show_finds(self, town: Site) -> None:
        """A journal unlocks the records of all that it mentions, and other finds their own."""
        finds = [
            item
            for item in self.belongings
            if not item.recovered and (item.origin is not None or item.treasure is not None)
        ]
        unlocked = []
        for item in finds:
            item.recovered, value = True, item.value(self.world.raws)
            self.score.points += value
            scores = [s for s in self.legacy.scores if (s.sort, s.subject) == ("fortress", item.origin)]
            for score in [score for score in scores if score.began <= item.made][-1:]:
                score.points += value
            for score, product in (
                (score, product) for score in scores for product in item.lines or [item.product]
            ):
                if product not in score.unlocked and score.ledger.by_month(product):
                    score.unlocked.append(product)
                    unlocked.append(product)
        if finds:
            names = [self.here.describe(item) for item in finds]
            what = f"the {names[0]}" + f" and {counted(len(names) - 1, 'other find')}" * (len(names) > 1)
            self.here.scribe.record(
                event_kinds.RECOVER,
                town,
                self.figure,
                motive="wealth",
                cause=self.quest.setting_out,
                note=what,
            )
            self.tell(
                f"The townsfolk crowd round {what}."
                + f" The score list now has {len(unlocked)} more of the lost records." * bool(unlocked)
            )
