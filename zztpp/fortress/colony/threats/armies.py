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
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE, Cause
from zztpp.fortress.site.scene import Scene

from .forces import folk, force_with, muster
from .lessons import kit_in_words
from .pace import enemies_come
from .reasons import purpose_behind, reason_for, strongest_purpose
from .records import Force, Kit
from .wording import advice_against, band_of, name_band, preparations, race_of

SQUARES_A_DAY = 2


@dataclass
class ArmySetOut(Event):
    topic = "threat"
    home: Site
    army: Army
    force: Force | None = None

    def announcement(self, scene: Scene) -> Announcement:
        army, home = self.army, scene.world.say(self.home.name)
        are_several = army.count + (army.leader is not None) > 1
        has, comes = ("have", "They come") if are_several else ("has", "It comes")
        left = f"marched {army.days} days from {home}" if army.days else f"left {home}"
        text = f"Travellers say that {band_of(scene, army)} {has} {left}, bound for here."
        text += f" {comes} {army.reason.words}, and will take {counted(march_days(army.route), 'day')}."
        if not self.force:
            return Announcement(text, level="alert", weight=ROUTINE)
        text = f"{text} {preparations(scene, self.force)}".rstrip()
        return Announcement(text, level="alert", weight=ROUTINE, advice=advice_against(scene, self.force))


@dataclass
class ScoutsSeen(Event):
    topic, weight = "threat", ROUTINE
    force: Force
    days: int

    def announcement(self, scene: Scene) -> Announcement:
        who, days = folk(scene, self.force), counted(self.days, "day")
        text = f"Scouts with crossbows have been seen, and the smoke of {who} is {days} off."
        return Announcement(text, advice="Keep soldiers who have no shields out of the open.")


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
    force: Force | None = None

    def who(self, scene: Scene) -> str:
        return name_band(scene, self.leader, self.race, self.count)

    def announcement(self, scene: Scene) -> Announcement:
        who, force = capital(self.who(scene)), self.force
        has = "have" if self.count + bool(self.leader) > 1 else "has"
        cry = "A siege!" if force and force.stays else "An attack!"
        text = f"{cry} {who} from {scene.world.say(self.home.name)} {has} come {self.reason.words}."
        if force and (kit := kit_in_words(scene.raws, force.kit)):
            text += f" They have {kit}."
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
    if errand == "raid" and _fields_warriors(fort, home, leader):
        purpose = purpose_behind(fort, reason) if reason else strongest_purpose(fort, home, leader)
        force = muster(fort, home, leader, count, purpose, Kit())
        force.cause = cause or force.cause
        dispatch(fort, force)
        return
    reason = reason or reason_for(fort, home, leader, errand)
    army = _start_march(fort, home, leader, count, errand, replace(reason, cause=cause or reason.cause))
    if errand == "raid":
        army.warning = post(fort, ArmySetOut(home, army, cause=army.reason.cause))


def _fields_warriors(fort: Fort, home: Site, leader: Figure | None) -> bool:
    """A dragon or a wizard is no force, and has no wants or lessons."""
    role = fort.raws.creatures[race_of(fort, home, leader)].role
    return home.owner is not None and role in ("people", "tribe")


def dispatch(fort: Fort, force: Force, with_notice: bool = False) -> None:
    """Start a force on its way. `with_notice` has word of it come neither too late nor too long before."""
    history, tuning = fort.world.history, fort.raws.tuning.sieges
    home, leader = history.sites[force.home], None if force.leader is None else history.figures[force.leader]
    _share_out_tasks(force)
    army = _start_march(fort, home, leader, force.count, "raid", Reason(force.why, force.cause, force.motive))
    if with_notice:
        army.days = max(march_days(army.route) - tuning.most_notice_days, 0)
        del army.route[tuning.most_notice_days * SQUARES_A_DAY :]
        army.route += army.route[-1:] * (tuning.least_notice_days * SQUARES_A_DAY - len(army.route))
    army.warning = post(fort, event := ArmySetOut(home, army, force, cause=force.cause))
    force.warnings.insert(0, event.id or 0)


def _share_out_tasks(force: Force) -> None:
    """No more of a force can dig or shoot than it has warriors."""
    kit = force.kit
    kit.sappers = min(kit.sappers, force.count)
    kit.archers = min(kit.archers, force.count - kit.sappers)


def _start_march(
    fort: Fort,
    home: Site,
    leader: Figure | None,
    count: int,
    errand: Literal["raid", "steal"],
    reason: Reason,
) -> Army:
    if leader:
        leader.away = True
    route = in_reach(fort)[0].route_from(home.square)[::-1]
    army = Army(home.id, leader.id if leader else None, count, errand, route, reason=reason)
    fort.colony.armies.append(army)
    if errand == "raid":
        fort.colony.last_raid = fort.world.now
    return army


def disband(fort: Fort, army: Army, outcome: str) -> None:
    """Send an army home before it has arrived. `outcome` follows "They"."""
    if force := force_with(fort, army):
        force.outcome, force.ended = outcome, fort.world.now
    fort.colony.armies = [other for other in fort.colony.armies if other is not army]
    if army.leader is not None:
        fort.world.history.figures[army.leader].away = False


def days_off(fort: Fort, army: Army) -> int:
    """Return the days until an army arrives. It lets the peace after a death run out first."""
    return max(march_days(army.route), _days_of_peace(fort))


def _days_of_peace(fort: Fort) -> int:
    return -((fort.world.now - fort.colony.threats.peace_until) // DAY)


@every(DAY, at=DAWN + 18 * HOUR)
def march_armies(fort: Fort) -> None:
    for army in list(fort.colony.armies):
        if _days_of_peace(fort) >= march_days(army.route):  # With one day left, it would arrive now.
            continue
        army.days += 1
        del army.route[-SQUARES_A_DAY:]
        force = force_with(fort, army)
        if not army.route:
            _arrive(fort, army, force)
        elif force and force.kit.archers and march_days(army.route) == fort.raws.tuning.sieges.scouts_days:
            scouts = ScoutsSeen(force, march_days(army.route), cause=army.warning)
            force.warnings.append(post(fort, scouts) or 0)


def _entry(fort: Fort) -> int:
    """Choose where an army comes in: with a way to the dwarves, or else to where the wagon stood."""
    entry, components = edge_cell(fort, fort.colony.meeting), fort.ground.components
    return entry if components[entry] == components[fort.colony.meeting] else edge_cell(fort, fort.entrance)


def _arrive(fort: Fort, army: Army, force: Force | None) -> None:
    """No more come than their home still has, counting those who are here already."""
    history, entry = fort.world.history, _entry(fort)
    home, leader = history.sites[army.home], None if army.leader is None else history.figures[army.leader]
    here_already = sum(
        creature.home == home.id and creature.figure is None for creature in fort.creatures.values()
    )
    count = max(min(army.count, home.population - here_already), 0) if home.owner is not None else 0
    if not entry or not (count or leader):
        disband(fort, army, "never came")
        return
    fort.colony.armies = [other for other in fort.colony.armies if other is not army]
    race, leaves = race_of(fort, home, leader), fort.world.now + fort.raws.tuning.sieges.stay_days * DAY
    if force:
        force.count, force.arrived = count, fort.world.now
        _share_out_tasks(force)
    if army.errand == "raid":
        arrived = ArmyArrived(
            home, leader, race, count, army.days, entry, army.reason, force, cause=army.warning
        )
        arrival = post(fort, arrived)
    else:
        arrival = post(fort, ThiefCame(home, army.reason, cause=army.reason.cause))
    foes = []
    for figure in [*filter(None, [leader]), *[None] * count]:
        foe = fort.creatures.spawn(
            race, "foe", entry, figure, home=home.id, errand=army.errand, leaves=leaves
        )
        foe.reason, foe.arrival = army.reason.words, arrival
        foes.append(foe)
        if army.errand == "raid" and not force:
            arm(fort, foe, armoured=figure is not None)
    if force:
        force.arrival = arrival
        post(fort, ForceFormed(force, foes, entry))


@dataclass
class ForceFormed(Event):
    """A force's warriors are on the map, and have yet to be armed. The rules in `field/` do that."""

    force: Force
    warriors: list[Creature]
    entry: int
