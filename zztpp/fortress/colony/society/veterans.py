"""Retired adventurers who come to a fortress with what they carry."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.minds.artifacts import DAYS_BEFORE_THIEVES
from zztpp.fortress.colony.minds.records import Artifact
from zztpp.fortress.colony.people.wish_table import Wisher, draw_wish
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.prose import counted
from zztpp.fortress.site.artwork import Image
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR, TURNING_POINT, from_history
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene

from .records import Veteran

FEWEST_TRADES = 2


@dataclass
class VeteranArrived(Event):
    weight = TURNING_POINT
    veteran: Creature
    home: Site
    retirement: int
    goods: int

    def announcement(self, scene: Scene) -> Announcement:
        veteran, figure = self.veteran, scene.figure_of(self.veteran)
        fame = f", who slew {counted(len(figure.kills), 'foe')} of note," if figure and figure.kills else ""
        text = (
            f"The adventurer {scene.name_of(veteran)}{fame} has come from {scene.world.say(self.home.name)}"
        )
        stay = "to settle here" if veteran.settler else "to guard the fortress as its guest"
        goods = f", and brings {counted(self.goods, 'thing')} for its stores" if self.goods else ""
        return Announcement(f"{text} {stay}{goods}.", veteran.cell)

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            figure = scene.figure_of(self.veteran)
            scene.scribe.record(event_kinds.MIGRATE, scene.site, figure, cause=self.retirement)


@dataclass
class TreasureBrought(Event):
    topic, weight = "world", MAJOR
    bringer: Creature
    treasure: Item
    last_heard_of: int | None
    """The latest event of history that it was part of."""

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.bringer)} has brought {scene.describe(self.treasure)}."
        return Announcement(text, self.treasure.cell)

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            figure, treasure = scene.figure_of(self.bringer), self.treasure.treasure
            scene.scribe.record(
                event_kinds.BRING, scene.site, figure, treasure=treasure, cause=self.last_heard_of
            )


@every(DAY, at=DAWN + 2 * HOUR)
def welcome_veterans(fort: Fort) -> None:
    """One comes each day, once word of the fortress has had time to spread."""
    veterans, tuning = fort.colony.society.veterans, fort.raws.tuning
    if not veterans or fort.age < tuning.lives.veteran_days * DAY or not fort.dwarves:
        return
    if not (entry := edge_cell(fort, fort.colony.meeting)):
        return
    veteran = veterans.pop(0)
    figure = fort.world.history.figures[veteran.figure]
    home, items = fort.world.history.sites[figure.home], [fort.items.admit(item) for item in veteran.items]
    joins = figure.race == fort.raws.founders and len(fort.dwarves) < tuning.most_settlers
    comer = _settle(fort, veteran, figure, entry) if joins else _stand_guard(fort, figure, entry)
    for name, level in veteran.skills.items():
        comer.learn(name, max(level, comer.skill(name) * joins))
    goods = []
    for item in items:
        item.job, item.making, item.owned = 0, None, False
        item.images = [Image(image.text, grim=image.grim) for image in item.images]  # They cite another log.
        if joins or item.treasure is not None or fort.raws.items[item.kind].goods != "arms":
            goods.append(fort.stock.acquire(item, "brought"))
            fort.items.put(item, fort.colony.meeting)
        else:
            fort.items.give(comer, item)
    cause = from_history(veteran.retirement)
    arrival = post(fort, VeteranArrived(comer, home, veteran.retirement, len(goods), cause=cause))
    if person := fort.people.get(comer.id):
        person.arrival = arrival
    for item in goods:
        _enshrine(fort, comer, item, person)


def _settle(fort: Fort, veteran: Veteran, figure: Figure, entry: int) -> Creature:
    """Make a dwarf of a veteran, who keeps its own character in place of the one that a newcomer is given."""
    known = [trade for trade in fort.raws.trades if trade in veteran.skills]
    others = [trade for trade in fort.dice.shuffled(fort.raws.trades) if trade not in known]
    origin = Origin(fort.world.history.sites[figure.home], figure=figure)
    dwarf = new_dwarf(fort, entry, known + others[: max(FEWEST_TRADES - len(known), 0)], origin)
    person = fort.people[dwarf.id]
    person.traits, person.looks = veteran.traits or person.traits, veteran.looks or person.looks
    person.past = veteran.past
    person.wish = draw_wish(Wisher(fort.world, person, dwarf, fort.people), fort.dice)
    return dwarf


def _stand_guard(fort: Fort, figure: Figure, entry: int) -> Creature:
    leaves = fort.world.now + fort.raws.tuning.lives.guest_days * DAY
    guest = fort.creatures.spawn(figure.race, "guest", entry, figure, home=figure.home, leaves=leaves)
    guest.errand, guest.goal = "guard", fort.colony.meeting
    return guest


def _enshrine(fort: Fort, bringer: Creature, item: Item, keeper: Person | None) -> None:
    """A treasure becomes one of the fortress's artifacts, which draw visitors and thieves."""
    if item.treasure is None:
        return
    events = reversed(fort.world.history.events)
    last = next((event.id for event in events if event.treasure == item.treasure), None)
    cause = None if last is None else from_history(last)
    item.making = post(fort, TreasureBrought(bringer, item, last, cause=cause))
    keeper = keeper or fort.people[next(iter(fort.dwarves))]
    first_thief = fort.world.now + DAYS_BEFORE_THIEVES * DAY
    artifact = Artifact(item.id, item.treasure, keeper.id, item.making, next_thief=first_thief)
    fort.colony.minds.artifacts.append(artifact)
    if item.name:
        fort.colony.society.fame = fort.world.say(item.name), item.making
