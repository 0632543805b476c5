"""Grief for the dead, by how close they were, and the visits to their graves that ease it."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import Leisure, begin, leisure_kind
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature, Thought, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .relations import (
    FRIEND,
    LOVED,
    RELATIONS,
    Someone,
    is_infant,
    relation,
    relation_word,
    shuns,
    warmth,
)

TIME = "time, and a grave to visit"
LOST_A_FRIEND = thought_kind("lost a friend", "has lost a friend, {}", 0, TIME)
BEREAVED = thought_kind("bereaved", "has lost {}", 0, TIME)
SADDENED_BY_DEATH = thought_kind("saddened by a death", "was saddened by the death of {}", 0, "time")
RID_OF_AN_ENEMY = thought_kind("rid of an enemy", "is not sorry that {} is dead", 5)
VISITED_A_GRAVE = thought_kind("visited a grave", "found some peace at the grave of {}", 4)
GRIEFS = (LOST_A_FRIEND.name, BEREAVED.name)
SADNESS, NUMBING = 12, 3
"""What the death of an acquaintance takes from a mood, and after how many griefs another is felt by half."""
MOURNING_DAYS = 28
"""For so long after a loss, a dwarf keeps away from merrymaking."""
GRIEVING_VISIT_DAYS, USUAL_VISIT_DAYS = 21, 336
"""How often a grave is visited while the grief lasts, and afterwards."""
MOST_SADNESSES = 4
"""After so many deaths of late, that of a mere neighbour is no longer felt."""
GRIEF_LEFT = 65
"""The percentage of a grief that is left after a visit."""


class VisitGrave(Leisure, tag="visit grave", kw_only=True):
    dead: int
    coffin: int

    def subjects(self) -> tuple[int, ...]:
        return (self.coffin,)


@dataclass
class Mourned(Event):
    dead: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        name = scene.name_of(self.dead)
        for dwarf in scene.creatures.sides["colony"].values():
            is_aware = dwarf is not self.dead and not is_infant(scene, dwarf)
            if is_aware and (grief := _grief(scene, dwarf, self.dead, name)):
                yield dwarf, grief


@dataclass
class VisitedGrave(Event):
    mourner: Creature
    dead: Person

    def announcement(self, scene: Scene) -> Announcement:
        dead = _name_loss(scene, self.mourner, self.dead)
        text = f"{scene.name_of(self.mourner)} has been to the grave of {dead}."
        return Announcement(text, self.mourner.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.mourner, VISITED_A_GRAVE(scene.name_of(self.dead))


def _name_loss(scene: Scene, mourner: Someone, dead: Someone) -> str:
    """Return words such as "her husband Urist"."""
    whose = "her" if scene.people[mourner.id].female else "his"
    return f"{whose} {relation_word(scene, mourner, dead)} {scene.name_of(dead)}"


def _grief(scene: Scene, dwarf: Creature, dead: Creature, name: str) -> Thought | None:
    """A relation's grief is for its usual warmth, and grows by 1% for each 2 of warmth above that.

    Loss upon loss numbs, so that a massacre is not felt as many times over as it has dead.
    """
    kind = RELATIONS.get(relation(scene, dwarf, dead))
    if shuns(scene, dwarf, dead):
        return RID_OF_AN_ENEMY(name)
    lately = scene.world.now - scene.raws.tuning.thought_days * DAY
    losses = [thought.kind for thought in settler(dwarf).thoughts if thought.moment > lately]
    if not kind or not kind.grief:
        earlier = losses.count(SADDENED_BY_DEATH.name)
        return SADDENED_BY_DEATH(name, -(SADNESS // (1 + earlier))) if earlier < MOST_SADNESSES else None
    depth = kind.grief * (200 + warmth(scene, dwarf, dead) - kind.warmth) // 200
    depth = depth * NUMBING // (NUMBING + sum(loss in GRIEFS for loss in losses))
    if kind.name == FRIEND:
        return LOST_A_FRIEND(name, -depth)
    return BEREAVED(_name_loss(scene, dwarf, dead), -depth)


@reacts(Died, on=Fort)
def mourn(fort: Fort, event: Died) -> None:
    """Everyone grieves. Those who hardly knew the dead then forget them."""
    if event.victim.settler:
        post(fort, Mourned(event.victim, cause=event.id))
        for dwarf in fort.dwarves.values():
            if not relation(fort, dwarf, event.victim):
                fort.people[dwarf.id].ties.pop(event.victim.id, None)


def is_mourning(
    scene: Scene, dwarf: Creature, relations: tuple[str, ...] = LOVED, days: int = MOURNING_DAYS
) -> bool:
    lately, ties = scene.world.now - days * DAY, scene.people[dwarf.id].ties
    loved = (scene.people[other] for other, tie in ties.items() if tie.relation in relations)
    return any(not person.alive and (person.left or 0) > lately for person in loved)


def _griefs_for(dwarf: Creature, dead: Person) -> list[Thought]:
    return [old for old in settler(dwarf).thoughts if old.kind in GRIEFS and old.moment == dead.left]


def _grave_to_visit(fort: Fort, dwarf: Creature) -> Person | None:
    graves = fort.colony.society.graves
    for number, tie in fort.people[dwarf.id].ties.items() if graves else ():
        if tie.relation in LOVED and graves.get(number) in fort.buildings:
            days = GRIEVING_VISIT_DAYS if _griefs_for(dwarf, fort.people[number]) else USUAL_VISIT_DAYS
            if fort.world.now - tie.met >= days * DAY:
                return fort.people[number]
    return None


@pastime(lambda fort, dwarf: 40 if _grave_to_visit(fort, dwarf) else 0)
def go_to_grave(fort: Fort, dwarf: Creature) -> bool:
    if not (dead := _grave_to_visit(fort, dwarf)):
        return False
    coffin, ground = fort.buildings[fort.colony.society.graves[dead.id]], fort.ground
    if ground.components[coffin.cell] != ground.components[dwarf.cell]:
        return False
    return begin(fort, dwarf, VisitGrave(cell=coffin.cell, dead=dead.id, coffin=coffin.id), DAY // 2)


@leisure_kind(VisitGrave, "visiting a grave")
def visit_grave(fort: Fort, mourner: Creature, job: VisitGrave) -> None:
    if tie := fort.people[mourner.id].ties.get(job.dead):
        dead, tie.met = fort.people[job.dead], fort.world.now
        for grief in _griefs_for(mourner, dead):
            grief.worth = -(-grief.worth * GRIEF_LEFT // 100)
        post(fort, VisitedGrave(mourner, dead, cause=dead.parting))
