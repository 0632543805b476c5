"""An army's march across the world, and its arrival."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import in_reach
from zztpp.fortress.colony.records import Army, Reason
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE, Cause
from zztpp.fortress.site.scene import Scene

from .pace import enemies_come
from .reasons import reason_for

SQUARES_A_DAY, STAY_DAYS = 2, 25
SIEGE = 10
"""From this many warriors, an attack is a siege, and all wear armour."""


def _band(scene: Scene, leader: Figure | None, race: str, count: int) -> str:
    """Name an army, as in "the goblin Snag and 4 goblins"."""
    chief = [f"the {race} {scene.world.say(leader.name)}"] if leader else []
    followers = [counted(count, race, scene.raws.plural(race)) if count > 1 else a(race)] if count else []
    if leader and count:
        followers = [counted(count, "warrior")]
    return listed(chief + followers)


@dataclass
class ArmySetOut(Event):
    topic = "threat"
    home: Site
    army: Army

    def announcement(self, scene: Scene) -> Announcement:
        army, history = self.army, scene.world.history
        leader = None if army.leader is None else history.figures[army.leader]
        who = _band(scene, leader, _race_of(scene, self.home, leader), army.count)
        has, comes = ("have", "They come") if army.count + bool(leader) > 1 else ("has", "It comes")
        text = f"Travellers say that {who} {has} left {scene.world.say(self.home.name)}, bound for here."
        days = counted(march_days(army.route), "day")
        return Announcement(
            f"{text} {comes} {army.reason.words}, and will take {days}.", level="alert", weight=ROUTINE
        )


@dataclass
class ArmyArrived(Event):
    topic = "threat"
    home: Site
    leader: Figure | None
    race: str
    count: int
    days_marched: int
    cell: int
    reason: Reason

    def who(self, scene: Scene) -> str:
        return _band(scene, self.leader, self.race, self.count)

    def announcement(self, scene: Scene) -> Announcement:
        who = capital(self.who(scene))
        has = "have" if self.count + bool(self.leader) > 1 else "has"
        cry = "A siege!" if self.count >= SIEGE else "An attack!"
        text = f"{cry} {who} from {scene.world.say(self.home.name)} {has} come {self.reason.words}."
        return Announcement(text, self.cell, "alert")

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            scene.scribe.record(
                event_kinds.SIEGE,
                scene.site,
                self.leader,
                group=self.home.owner,
                motive=self.reason.motive,
                cause=scene.first_event(),
                count=self.count,
                days=self.days_marched,
            )


@dataclass
class ThiefCame(Event):
    """It has no place, since nobody has seen the thief."""

    topic = "threat"
    home: Site
    reason: Reason

    def announcement(self, scene: Scene) -> Announcement:
        text = f"A thief from {scene.world.say(self.home.name)} is said to have come {self.reason.words}."
        return Announcement(text, level="detail")


def _race_of(scene: Scene, home: Site, leader: Figure | None) -> str:
    return leader.race if leader else scene.world.history.groups[home.owner or 0].race


def march_days(route: list[int]) -> int:
    return max(math.ceil(len(route) / SQUARES_A_DAY), 1)


def send_army(
    fort: Fort,
    home: Site,
    leader: Figure | None,
    count: int,
    errand: Literal["raid", "steal"],
    reason: Reason | None = None,
    cause: Cause | None = None,
) -> None:
    """Start an army on its way. Word of a raid goes before it, but a thief comes unannounced.

    Unless a reason is given, it is found in the world's history or the fortress's wealth.
    `cause` is for a caller that knows a nearer event than the reason's own.
    """
    if not enemies_come(fort):
        return
    if leader:
        leader.away = True
    route = in_reach(fort)[0].route_from(home.square)[::-1]
    reason = reason or reason_for(fort, home, leader, errand)
    reason = replace(reason, cause=cause or reason.cause)
    army = Army(home.id, leader.id if leader else None, count, errand, route, reason=reason)
    fort.colony.armies.append(army)
    if errand == "raid":
        fort.colony.last_raid = fort.world.now
        army.warning = post(fort, ArmySetOut(home, army, cause=reason.cause))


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
    race, leaves = _race_of(fort, home, leader), fort.world.now + STAY_DAYS * DAY
    if army.errand == "raid":
        arrived = ArmyArrived(home, leader, race, count, army.days, entry, army.reason, cause=army.warning)
        arrival = post(fort, arrived)
    else:
        arrival = post(fort, ThiefCame(home, army.reason, cause=army.reason.cause))
    for figure in [*filter(None, [leader]), *[None] * count]:
        foe = fort.creatures.spawn(
            race, "foe", entry, figure, home=home.id, errand=army.errand, leaves=leaves
        )
        foe.reason, foe.arrival = army.reason.words, arrival
        if army.errand == "raid":
            arm(fort, foe, armoured=figure is not None or count >= SIEGE)
