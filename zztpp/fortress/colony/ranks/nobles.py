"""The noble of a barony or a capital, who does no work, and makes demands as a mayor does."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.demands import DEMAND_IGNORED, DEMAND_MET, DEMANDS, ROOM
from zztpp.fortress.colony.government.office import is_mayor
from zztpp.fortress.colony.government.records import Demand
from zztpp.fortress.colony.rooms.jail import imprison, is_imprisoned
from zztpp.fortress.colony.rooms.owners import give_room, owner_of, private_bedrooms
from zztpp.fortress.colony.rooms.records import BEDROOM
from zztpp.fortress.colony.rooms.worth import grade
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.society.relations import grown_dwarves, warm, warmth
from zztpp.fortress.history.event_kinds import EventKind, declare
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .requirements import rank_of
from .rising import KEY, RankGained

ENNOBLE = declare(EventKind("ennoble", ("{actor} became {note} of {site}",), drama=2))
ENNOBLED = thought_kind("ennobled", "has been made {}", 30)
PUNISHED = thought_kind("punished by a noble", "was punished by the {}", -20, "meeting the noble's demands")
JAIL_DAYS, A_PUNISHMENT, URGENT_DAYS = 14, -40, 28


def noble_of(fort: Fort) -> Creature | None:
    return fort.dwarves.get(fort.colony.standing.noble) if rank_of(fort)[1].noble else None


def title_of(fort: Fort, noble: Creature) -> str:
    titles = rank_of(fort)[1].noble
    assert titles
    return titles[fort.people[noble.id].female]


def styled(fort: Fort, noble: Creature) -> str:
    return f"{capital(title_of(fort, noble))} {fort.name_of(noble)}"


@dataclass
class Ennobled(Event):
    weight = MAJOR
    noble: Creature
    title: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.noble)} has been made {self.title}, and will work no more.", self.noble.cell
        )

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.noble, ENNOBLED(self.title)

    def write_legend(self, scene: Scene) -> None:
        if scene.site and (figure := scene.figure_of(self.noble)):
            scene.scribe.record(ENNOBLE, scene.site, figure, note=self.title, cause=scene.first_event())


@dataclass
class NobleDemanded(Event):
    noble: Creature
    name: str
    what: str

    def announcement(self, scene: Scene) -> Announcement:
        days = scene.raws.tuning.plans.noble_demand_days
        return Announcement(f"{self.name} demands {self.what} within {days} days.", self.noble.cell)


@dataclass
class NobleSatisfied(Event):
    noble: Creature
    name: str
    what: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{self.name}'s demand for {self.what} has been met.", self.noble.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.noble, DEMAND_MET()


@dataclass
class NobleOffended(Event):
    noble: Creature
    title: str
    what: str
    scapegoat: Creature | None

    def announcement(self, scene: Scene) -> Announcement:
        punishes = f"punishes {scene.name_of(self.scapegoat)}, and " if self.scapegoat else ""
        who = f"{self.title} {scene.name_of(self.noble)}"
        return Announcement(
            f"For want of {self.what}, {who} {punishes}will ask no favours of the realm.", self.noble.cell
        )

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.noble, DEMAND_IGNORED()
        if self.scapegoat:
            yield self.scapegoat, PUNISHED(self.title)


def _ennoble(fort: Fort, noble: Creature) -> None:
    standing = fort.colony.standing
    predecessor = fort.people.get(standing.noble)
    cause = (predecessor and predecessor.parting) or standing.rise
    standing.noble, standing.demand, standing.next_demand = noble.id, None, fort.world.now + JAIL_DAYS * DAY
    post(fort, Ennobled(noble, title_of(fort, noble), cause=cause))


@reacts(RankGained, on=Fort)
def raise_the_noble(fort: Fort, event: RankGained) -> None:
    if noble := noble_of(fort):
        _ennoble(fort, noble)


@every(DAY)
def attend_the_noble(fort: Fort) -> None:
    """The title goes to whoever has lived here longest, but for the mayor and the soldiers."""
    standing, now = fort.colony.standing, fort.world.now
    if not standing.rank or not rank_of(fort)[1].noble:
        return
    if not (noble := noble_of(fort)):
        standing.demand = None
        if heirs := [
            one for one in grown_dwarves(fort) if not is_mayor(fort, one) and not settler(one).drafted
        ]:
            _ennoble(fort, noble := min(heirs, key=lambda heir: heir.id))
    if not noble:
        return
    settler(noble).labours = []
    _take_a_better_room(fort, noble)
    if demand := standing.demand:
        is_met = DEMANDS[demand.kind].measure(fort, noble) >= demand.target
        if is_met or now >= demand.deadline:
            standing.demand, standing.next_demand = None, now + fort.raws.tuning.plans.noble_demand_days * DAY
            _settle(fort, noble, demand, is_met)
    elif now >= standing.next_demand:
        _make_demand(fort, noble)


def _take_a_better_room(fort: Fort, noble: Creature) -> None:
    free = (room for room in private_bedrooms(fort) if not owner_of(fort, room))
    best = max(free, key=lambda room: grade(fort, room), default=None)
    if best and grade(fort, best) >= DEMANDS[ROOM].measure(fort, noble):
        give_room(fort, best, noble, fort.colony.standing.rise)


def _make_demand(fort: Fort, noble: Creature) -> None:
    """A fit bedroom comes first. After that a noble may want anything that a mayor could."""
    standing, days = fort.colony.standing, fort.raws.tuning.plans.noble_demand_days
    room_wanted = rank_of(fort)[1].room_grade + 1 if BEDROOM in fort.raws.rooms else 0
    standing.next_demand = fort.world.now + days * DAY
    for name in (ROOM, *fort.dice.shuffled([name for name in DEMANDS if name != ROOM])):
        kind = DEMANDS[name]
        so_far = kind.measure(fort, noble)
        if (target := room_wanted if name == ROOM else kind.aim(fort, noble, so_far)) > so_far:
            event = post(
                fort, NobleDemanded(noble, styled(fort, noble), kind.words(fort, target), cause=standing.rise)
            )
            standing.demand = Demand(name, target, standing.next_demand, event)
            return


def _settle(fort: Fort, noble: Creature, demand: Demand, is_met: bool) -> None:
    """A noble who is let down punishes whoever they like least."""
    what = DEMANDS[demand.kind].words(fort, demand.target)
    if is_met:
        fort.colony.standing.offended_until = 0
        post(fort, NobleSatisfied(noble, styled(fort, noble), what, cause=demand.event))
        return
    others = (dwarf for dwarf in grown_dwarves(fort) if dwarf is not noble and not is_imprisoned(fort, dwarf))
    scapegoat = min(others, key=lambda dwarf: warmth(fort, noble, dwarf), default=None)
    offence = post(fort, NobleOffended(noble, title_of(fort, noble), what, scapegoat, cause=demand.event))
    fort.colony.standing.offended_until = fort.colony.standing.next_demand
    if scapegoat:
        imprison(fort, scapegoat, JAIL_DAYS, offence)
        warm(fort, scapegoat, noble, A_PUNISHMENT, offence, "an unjust punishment")


@standing_alert
def noble_waiting(fort: Fort) -> Iterator[Alert]:
    if (demand := fort.colony.standing.demand) and (noble := noble_of(fort)):
        days = max((demand.deadline - fort.world.now) // DAY, 0)
        severity = Severity.WARNING if days <= URGENT_DAYS else Severity.NOTICE
        yield Alert(f"{capital(title_of(fort, noble))}'s demand: {days}d", severity=severity, key=KEY)
