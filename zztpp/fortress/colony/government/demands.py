"""What a mayor demands, by its traits, and what follows when a demand is met or missed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.traits import has_trait
from zztpp.fortress.colony.rooms.jail import imprison, is_imprisoned
from zztpp.fortress.colony.rooms.owners import give_room, own_room, owner_of, private_bedrooms
from zztpp.fortress.colony.rooms.records import BEDROOM, HOSPITAL, TAVERN, TEMPLE
from zztpp.fortress.colony.rooms.worth import DECENT, FINE, GRADES, GRAND, grade, rooms_of
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.society.relations import LOVED, grown_dwarves, those, warm, warmth
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .office import mayor_of
from .records import Demand

DEMAND_DAYS, DAYS_BETWEEN, SETTLING_IN_DAYS, SULKING_DAYS, JAIL_DAYS = 70, 90, 10, 28, 10
A_PUNISHMENT, A_FRIENDS_PUNISHMENT, A_REWARD = -40, -15, 25
DEMAND_MET = thought_kind("demand met", "had a demand met", 25)
DEMAND_IGNORED = thought_kind("demand ignored", "had a demand ignored", -20, "meeting the next demand")
WELL_GOVERNED = thought_kind("well governed", "is pleased with how the mayor runs things", 6)
BLAMED = thought_kind("blamed", "was blamed by the mayor", -18, "meeting the mayor's demands")


class DemandKind(NamedTuple):
    traits: tuple[str, ...]
    """A mayor with any of these makes it."""
    measure: Callable[[Fort, Creature], int]
    """How much of it there is."""
    aim: Callable[[Fort, Creature, int], int]
    """Given how much there is, how much the mayor wants. It is not demanded unless that is more."""
    words: Callable[[Fort, int], str]
    """It says an amount, as in "3 statues"."""
    labour: str
    """Whoever is best at this is praised or blamed."""


def _stock(kind: str, each: int, labour: str, *wanted_by: str) -> DemandKind:
    """Demand so many more of an item for every two dwarves."""
    return DemandKind(
        wanted_by,
        lambda fort, mayor: len(fort.stock[kind]),
        lambda fort, mayor, now: now + each * len(fort.dwarves) // 2 if kind in fort.raws.items else 0,
        lambda fort, count: f"{count} {fort.raws.items[kind].plural or kind + 's'} in store",
        labour,
    )


def _buildings(kind: str, more: int, labour: str, *wanted_by: str) -> DemandKind:
    """Demand so many more of a building, unless there is already one for each dwarf."""
    return DemandKind(
        wanted_by,
        lambda fort, mayor: len(fort.buildings.built(kind)),
        lambda fort, mayor, now: now + more if kind in fort.raws.buildings and now < len(fort.dwarves) else 0,
        lambda fort, count: f"{counted(count, kind)} built",
        labour,
    )


def _graded(kind: str) -> Callable[[Fort, int], str]:
    """A room is counted as its grade plus 1, so that 0 is no room."""
    return lambda fort, count: a(f"{GRADES[min(count, len(GRADES)) - 1]} {kind}") if count else f"no {kind}"


def _hall(kind: str, *wanted_by: str) -> DemandKind:
    return DemandKind(
        wanted_by,
        lambda fort, mayor: max((grade(fort, room) + 1 for room in rooms_of(fort, kind)), default=0),
        lambda fort, mayor, now: min(now, GRAND) + 1 if kind in fort.raws.rooms else 0,
        _graded(kind),
        "masonry",
    )


def _own_room(fort: Fort, mayor: Creature) -> int:
    return grade(fort, room) + 1 if (room := own_room(fort, mayor)) else 0


def _room_wanted(fort: Fort, mayor: Creature, now: int) -> int:
    is_grand = has_trait(fort, mayor, traits.VAIN) or has_trait(fort, mayor, traits.AMBITIOUS)
    return (FINE if is_grand else DECENT) + 1 if BEDROOM in fort.raws.rooms else 0


ROOM = "room"
DEMANDS = {
    ROOM: DemandKind((), _own_room, _room_wanted, _graded("private bedroom"), "masonry"),
    "meals": _stock("meal", 2, "cooking", traits.GLUTTON),
    "ale": _stock("ale", 3, "brewing", traits.DRUNKARD),
    "goblets": _stock("goblet", 1, "smithing", traits.GREEDY, traits.DILIGENT),
    "statues": _buildings("statue", 1, "masonry", traits.VAIN, traits.AMBITIOUS, traits.PERFECTIONIST),
    "traps": _buildings("trap", 3, "mechanics", traits.COWARD, traits.CURIOUS),
    "coffins": _buildings("coffin", 3, "masonry", traits.GLOOMY, traits.STOIC),
    "beds": _buildings("bed", 4, "carpentry", traits.LAZY, traits.ROMANTIC),
    "doors": _buildings("door", 3, "masonry", traits.LONER),
    "temple": _hall(TEMPLE, traits.PIOUS),
    "tavern": _hall(TAVERN, traits.MUSICAL, traits.GREGARIOUS),
    "hospital": _hall(HOSPITAL, traits.KIND),
    "soldiers": DemandKind(
        (traits.BRAVE, traits.BRAWLER, traits.VENGEFUL),
        lambda fort, mayor: sum(settler(dwarf).drafted for dwarf in fort.dwarves.values()),
        lambda fort, mayor, now: min(now + 2, len(fort.dwarves) // 3),
        lambda fort, count: f"{counted(count, 'soldier')} drafted",
        "fighting",
    ),
}
"""By their names, which are stored in saves."""


def demand_in_words(fort: Fort, demand: Demand) -> str:
    return DEMANDS[demand.kind].words(fort, demand.target)


def progress_in_words(fort: Fort, mayor: Creature, demand: Demand) -> str:
    kind = DEMANDS[demand.kind]
    return kind.words(fort, kind.measure(fort, mayor))


@dataclass
class MayorDemanded(Event):
    mayor: Creature
    what: str
    so_far: str
    trait: str

    def announcement(self, scene: Scene) -> Announcement:
        nature = f", being {scene.raws.traits[self.trait].called or self.trait}," if self.trait else ""
        text = f"Mayor {scene.name_of(self.mayor)}{nature} demands {self.what} within {DEMAND_DAYS} days"
        advice = f"So far: {self.so_far}."
        return Announcement(f"{text}, or someone will pay.", self.mayor.cell, advice=advice)


@dataclass
class DemandMet(Event):
    mayor: Creature
    what: str
    praised: Creature | None

    def announcement(self, scene: Scene) -> Announcement:
        text = f"Mayor {scene.name_of(self.mayor)}'s demand for {self.what} has been met"
        praise = f", and {scene.name_of(self.praised)} has the credit" if self.praised else ""
        return Announcement(f"{text}{praise}.", self.mayor.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values():
            yield dwarf, DEMAND_MET() if dwarf is self.mayor else WELL_GOVERNED()


@dataclass
class DemandMissed(Event):
    mayor: Creature
    what: str
    scapegoat: Creature | None

    def announcement(self, scene: Scene) -> Announcement:
        blame = f"blames {scene.name_of(self.scapegoat)}, and " if self.scapegoat else ""
        text = f"Mayor {scene.name_of(self.mayor)}'s demand for {self.what} was not met."
        return Announcement(
            f"{text} The mayor {blame}will hear nobody's troubles for a month.", self.mayor.cell
        )

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.mayor, DEMAND_IGNORED()
        if self.scapegoat:
            yield self.scapegoat, BLAMED()


def _make_demand(fort: Fort, mayor: Creature) -> None:
    """A room comes first. After that the mayor's traits take turns, as far as they can."""
    government = fort.colony.government
    own = fort.dice.shuffled(fort.people[mayor.id].traits)
    wishes = [
        (ROOM, ""),
        *((name, trait) for trait in own for name in DEMANDS if trait in DEMANDS[name].traits),
    ]
    for name, trait in sorted(wishes, key=lambda wish: wish[0] == government.last_demand):
        kind = DEMANDS[name]
        so_far = kind.measure(fort, mayor)
        if (target := kind.aim(fort, mayor, so_far)) > so_far:
            words = kind.words(fort, target), kind.words(fort, so_far)
            event = post(fort, MayorDemanded(mayor, *words, trait, cause=government.election))
            government.demand = Demand(name, target, fort.world.now + DEMAND_DAYS * DAY, event)
            government.last_demand = name
            return
    government.next_demand = fort.world.now + DAYS_BETWEEN * DAY


def _responsible(fort: Fort, mayor: Creature, demand: Demand) -> Creature | None:
    labour = DEMANDS[demand.kind].labour
    skilled = (dwarf for dwarf in grown_dwarves(fort) if dwarf is not mayor and dwarf.skill(labour))
    return max(skilled, key=lambda dwarf: (dwarf.skill(labour), -warmth(fort, mayor, dwarf)), default=None)


def _reward(fort: Fort, mayor: Creature, demand: Demand) -> None:
    praised = _responsible(fort, mayor, demand)
    met = post(fort, DemandMet(mayor, demand_in_words(fort, demand), praised, cause=demand.event))
    if praised:
        warm(fort, praised, mayor, A_REWARD, met, "the mayor's praise")


def _punish(fort: Fort, mayor: Creature, demand: Demand) -> None:
    """A mayor who has no room takes another's. Any other demand has a scapegoat, unless the mayor is kind."""
    what, is_kind = demand_in_words(fort, demand), has_trait(fort, mayor, traits.KIND)
    better = [room for room in private_bedrooms(fort) if grade(fort, room) >= _own_room(fort, mayor)]
    seized = better[0] if better and DEMANDS[demand.kind] is DEMANDS[ROOM] and not is_kind else None
    scapegoat = None if seized or is_kind else _responsible(fort, mayor, demand)
    missed = post(fort, DemandMissed(mayor, what, scapegoat, cause=demand.event))
    fort.colony.government.sulks_until = fort.world.now + SULKING_DAYS * DAY
    if seized:
        give_room(fort, seized, mayor, missed)
    elif scapegoat:
        if not is_imprisoned(fort, scapegoat):
            imprison(fort, scapegoat, JAIL_DAYS, missed)
        for friend in those(fort, scapegoat, *LOVED):
            warm(
                fort, friend, mayor, A_FRIENDS_PUNISHMENT, missed, f"the blaming of {fort.name_of(scapegoat)}"
            )
        warm(fort, scapegoat, mayor, A_PUNISHMENT, missed, "an unjust punishment")


def _take_free_room(fort: Fort, mayor: Creature) -> None:
    free = next((room for room in private_bedrooms(fort) if not owner_of(fort, room)), None)
    if free and grade(fort, free) >= _own_room(fort, mayor):
        give_room(fort, free, mayor, fort.colony.government.election)


@every(DAY, at=DAWN + 13 * HOUR)
def mind_demands(fort: Fort) -> None:
    government, now = fort.colony.government, fort.world.now
    if not (mayor := mayor_of(fort)):
        government.demand = None
    elif demand := government.demand:
        if DEMANDS[demand.kind] is DEMANDS[ROOM]:
            _take_free_room(fort, mayor)
        is_met = DEMANDS[demand.kind].measure(fort, mayor) >= demand.target
        if is_met or now >= demand.deadline:
            government.demand, government.next_demand = None, now + DAYS_BETWEEN * DAY
            (_reward if is_met else _punish)(fort, mayor, demand)
    elif not government.next_demand:
        government.next_demand = now + SETTLING_IN_DAYS * DAY
    elif now >= government.next_demand and not settler(mayor).mind.is_beyond_reach:
        _take_free_room(fort, mayor)
        _make_demand(fort, mayor)
