"""What dwarves make of the things that others do to them and for them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.nursing import Nursed
from zztpp.fortress.colony.minds.artifacts import ArtifactMade
from zztpp.fortress.colony.people.courage import SMALL_ENEMY
from zztpp.fortress.colony.people.traits import (
    AMBITIOUS,
    PERFECTIONIST,
    VAIN,
)
from zztpp.fortress.colony.rooms.owners import RoomLost
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.healing import needs_rest
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .feuds import begin_feud, has_room_for_feud
from .relations import (
    ENEMY,
    LOVED,
    SPOUSE,
    reconcile,
    relation,
    shuns,
    those,
    warm,
)
from .time_together import SpentTime

BEING_NURSED, NURSING, A_RESCUE, COMRADESHIP = 25, 10, 45, 15
A_LOST_ROOM, A_KILLING, BEING_OUTSHONE, BEING_OUTDONE = -35, -90, -30, -8
BATTLEFIELD, MOST_COMRADES = 4, 3
PROUD, SKILLED = (VAIN, AMBITIOUS, PERFECTIONIST), 5
WAS_RESCUED = thought_kind("rescued", "was rescued by {}", 10)


@dataclass
class Rescued(Event):
    rescuer: Creature
    saved: Creature
    beast: Creature

    def announcement(self, scene: Scene) -> Announcement:
        name = scene.name_of
        text = f"{name(self.rescuer)} has saved {name(self.saved)} from {introduce(scene, self.beast)}."
        was_in_peril = needs_rest(self.saved) and scene.raws.creatures[self.beast.species].size >= SMALL_ENEMY
        return Announcement(text, self.saved.cell, "news" if was_in_peril else "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.saved, WAS_RESCUED(scene.name_of(self.rescuer))


@reacts(Nursed, on=Fort)
def thank_nurse(fort: Fort, event: Nursed) -> None:
    cause, why = event.id or event.cause, "care at a sickbed"
    warm(fort, event.nurse, event.patient, NURSING, cause, why)
    warm(fort, event.patient, event.nurse, BEING_NURSED, cause, why)
    if shuns(fort, event.patient, event.nurse):
        reconcile(fort, event.patient, event.nurse, cause, why)


@reacts(Died, on=Fort)
def judge_killer(fort: Fort, event: Died) -> None:
    if event.killer and event.killer.id in fort.dwarves:
        judge = _hate_killer if event.victim.settler else _thank_killer
        judge(fort, event.killer, event.victim, event.id)


def _thank_killer(fort: Fort, killer: Creature, slain: Creature, cause: Cause | None) -> None:
    """A civilian whom the enemy had attacked is rescued. Soldiers who were at hand are comrades."""
    near = [other for other in fort.dwarves.values() if ai.apart(other, slain) <= BATTLEFIELD]
    fought = [other for other in near if other.attacker == slain.id or settler(other).drafted]
    for other in [other for other in fought if other is not killer][:MOST_COMRADES]:
        if settler(other).drafted:
            warm(fort, killer, other, COMRADESHIP, cause, "fighting side by side")
            warm(fort, other, killer, COMRADESHIP, cause, "fighting side by side")
        else:
            rescue = post(fort, Rescued(killer, other, slain, cause=cause))
            warm(fort, other, killer, A_RESCUE, rescue, "a rescue")


def _hate_killer(fort: Fort, killer: Creature, victim: Creature, cause: Cause | None) -> None:
    """The victim's nearest takes up a blood feud. Nobody is blamed for cutting down one who ran berserk."""
    if settler(victim).mind.is_mad:
        return
    why = f"the killing of {fort.name_of(victim)}"
    bereaved = [dwarf for dwarf in those(fort, victim, *LOVED) if dwarf is not killer]
    for dwarf in bereaved:
        warm(fort, dwarf, killer, A_KILLING, cause, why)
    for avenger in bereaved:
        if relation(fort, avenger, killer) == ENEMY and has_room_for_feud(fort, avenger, killer):
            begin_feud(fort, avenger, killer, why, cause)


@reacts(RoomLost, on=Fort)
def resent_lost_room(fort: Fort, event: RoomLost) -> None:
    if event.taker and relation(fort, event.loser, event.taker) != SPOUSE:
        warm(fort, event.loser, event.taker, A_LOST_ROOM, event.id, "a lost room")


def best_trade(fort: Fort, dwarf: Creature) -> str:
    """Name the trade that a dwarf has practised most, if it has practised any."""
    practised = [trade for trade in fort.raws.trades if dwarf.practice.get(trade)]
    return max(practised, key=dwarf.practice.__getitem__, default="")


def _is_proud(fort: Fort, dwarf: Creature) -> bool:
    return any(trait in PROUD for trait in fort.people[dwarf.id].traits)


@reacts(SpentTime, on=Fort)
def compare_work(fort: Fort, event: SpentTime) -> None:
    """A proud dwarf cannot bear one who is better at its own trade."""
    for one, other in ((event.one, event.other), (event.other, event.one)):
        trade = best_trade(fort, one) if _is_proud(fort, one) and not relation(fort, one, other) else ""
        if trade and SKILLED <= one.skill(trade) < other.skill(trade):
            warm(
                fort,
                one,
                other,
                BEING_OUTDONE,
                event.cause,
                f"{fort.name_of(other)}'s greater skill at {trade}",
            )


@reacts(ArtifactMade, on=Fort)
def envy_artifact(fort: Fort, event: ArtifactMade) -> None:
    crafter, trade = event.crafter, best_trade(fort, event.crafter)
    for dwarf in fort.dwarves.values():
        if _is_proud(fort, dwarf) and trade and dwarf.skill(trade) >= SKILLED:
            warm(fort, dwarf, crafter, BEING_OUTSHONE, event.id, f"{fort.name_of(crafter)}'s fame")
