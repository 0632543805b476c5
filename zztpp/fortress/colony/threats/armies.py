"""An army's march across the world, and its arrival."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import in_reach
from zztpp.fortress.colony.records import Army
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.scene import Scene

from .motives import motive_of

SQUARES_A_DAY, STAY_DAYS = 2, 25
SIEGE = 10
"""From this many warriors, an attack is a siege, and all wear armour."""


@dataclass
class ArmySetOut(Event):
    topic = "threat"
    home: Site
    leader: Figure | None
    motive: str

    def announcement(self, scene: Scene) -> Announcement:
        say = scene.world.say
        who = say(self.leader.name) if self.leader else "a war band"
        text = f"Travellers say that {who} has left {say(self.home.name)}, and is coming here {self.motive}."
        return Announcement(text, level="alert")


@dataclass
class ArmyArrived(Event):
    topic = "threat"
    home: Site
    leader: Figure | None
    race: str
    count: int
    days_marched: int
    cell: int
    motive: str = ""

    def who(self, scene: Scene) -> str:
        band = counted(self.count, self.race, scene.raws.plural(self.race))
        if not self.leader:
            return band
        leader = f"the {self.race} {scene.world.say(self.leader.name)}"
        return f"{leader} and {band}" if self.count else leader

    def announcement(self, scene: Scene) -> Announcement:
        has = "has" if self.count + bool(self.leader) == 1 else "have"
        deed = "laid siege to" if self.count >= SIEGE else "come to attack"
        return Announcement(f"{self.who(scene)} {has} {deed} the fortress!", self.cell, "alert", MAJOR)

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            scene.scribe.record(
                event_kinds.SIEGE,
                scene.site,
                self.leader,
                group=self.home.owner,
                motive="wealth",
                cause=scene.first_event(),
                count=self.count,
                days=self.days_marched,
            )


def send_army(
    fort: Fort, home: Site, leader: Figure | None, count: int, errand: Literal["raid", "steal"]
) -> None:
    """Start an army on its way. Word of a raid goes before it, but a thief comes unannounced."""
    if leader:
        leader.away = True
    route = in_reach(fort)[0].route_from(home.square)[::-1]
    motive, cause = motive_of(fort, home, leader)
    warning = post(fort, ArmySetOut(home, leader, motive, cause=cause)) if errand == "raid" else cause
    fort.colony.armies.append(
        Army(home.id, leader.id if leader else None, count, errand, route, warning=warning, motive=motive)
    )


@every(DAY, at=DAWN + 18 * HOUR)
def march_armies(fort: Fort) -> None:
    for army in list(fort.colony.armies):
        army.days += 1
        del army.route[-SQUARES_A_DAY:]
        if not army.route:
            fort.colony.armies.remove(army)
            _arrive(fort, army)


def _arrive(fort: Fort, army: Army) -> None:
    """No more come than their home still has, counting those who are here already."""
    history, entry = fort.world.history, edge_cell(fort, fort.colony.meeting)
    home, leader = history.sites[army.home], None if army.leader is None else history.figures[army.leader]
    here_already = sum(
        creature.home == home.id and creature.figure is None for creature in fort.creatures.values()
    )
    count = max(min(army.count, home.population - here_already), 0) if home.owner is not None else 0
    if leader:
        leader.away = False
    if not entry or not (count or leader):
        return
    race = leader.race if leader else history.groups[home.owner or 0].race
    leaves = fort.world.now + STAY_DAYS * DAY
    arrival = army.warning
    if army.errand == "raid":
        arrival = post(
            fort, ArmyArrived(home, leader, race, count, army.days, entry, army.motive, cause=arrival)
        )
    for figure in [*filter(None, [leader]), *[None] * count]:
        raider = fort.creatures.spawn(
            race, "foe", entry, figure, home=home.id, errand=army.errand, leaves=leaves
        )
        raider.arrival = arrival
        if army.errand == "raid":
            arm(fort, raider, armoured=figure is not None or count >= SIEGE)
