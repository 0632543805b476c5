"""Married couples having children."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.wish_table import A_CHILD, wishes_for
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.society.records import Couple
from zztpp.fortress.colony.society.relations import (
    CHILD,
    PARENT,
    SIBLING,
    SPOUSE,
    is_infant,
    relation,
    relation_word,
    those,
)
from zztpp.fortress.history import event_kinds
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.people import Person, age_of
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import mood, thought_kind

from .childhood import mind_child

WEEK = 7 * DAY
MOST_CHILDREN, FERTILE_SHARE = 4, 0.45
"""The share is of a lifespan."""
HAD_A_CHILD = thought_kind("had a child", "has a new baby, {}", 25)


@dataclass
class Expecting(Event):
    mother: Creature
    father: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.mother)} and {scene.name_of(self.father)} are expecting a child."
        return Announcement(text, self.mother.cell, "detail")


@dataclass
class Born(Event):
    weight = MAJOR
    baby: Creature
    mother: Creature
    father: Person

    def announcement(self, scene: Scene) -> Announcement:
        baby, mother, father = (
            scene.name_of(self.baby),
            scene.name_of(self.mother),
            scene.name_of(self.father),
        )
        child = relation_word(scene, self.mother, self.baby)
        text = f"{mother} has borne {'' if self.father.alive else 'the late '}{father} a {child}, {baby}."
        return Announcement(text, self.mother.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        for parent in filter(None, (self.mother, scene.creatures.get(self.father.id))):
            yield parent, HAD_A_CHILD(scene.name_of(self.baby))

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            baby, mother = scene.figure_of(self.baby), scene.figure_of(self.mother)
            scene.scribe.record(event_kinds.BIRTH, scene.site, baby, other=mother, cause=scene.first_event())


def _mother_and_father(fort: Fort, couple: Couple) -> tuple[Person, Person]:
    one, other = (fort.people[number] for number in couple.partners)
    return (one, other) if one.female else (other, one)


@every(WEEK)
def conceive(fort: Fort) -> None:
    """Spouses who have a bed and are in good spirits may expect a child, once their last can walk."""
    tuning = fort.raws.tuning
    for couple in fort.colony.society.couples:
        mother, father = (fort.dwarves.get(person.id) for person in _mother_and_father(fort, couple))
        are_hopeful = mother and father and not couple.due and _want_a_child(fort, mother, father)
        eagerness = 1 + sum(wishes_for(fort, fort.people[partner], A_CHILD) for partner in couple.partners)
        if (
            mother
            and father
            and are_hopeful
            and fort.dice.chance(eagerness * tuning.fertility / 100 * WEEK / MONTH)
        ):
            couple.due = fort.world.now + tuning.pregnancy_days * DAY
            cause = couple.cause or fort.people[mother.id].arrival
            couple.cause = post(fort, Expecting(mother, father, cause=cause))


def _want_a_child(fort: Fort, mother: Creature, father: Creature) -> bool:
    children, lifespan = those(fort, mother, CHILD), fort.raws.creatures[mother.species].lifespan
    return (
        relation(fort, mother, father) == SPOUSE
        and age_of(fort.world, fort.people[mother.id]) < FERTILE_SHARE * lifespan
        and len(children) < MOST_CHILDREN
        and not any(is_infant(fort, child) for child in children)
        and settler(mother).bed in fort.buildings
        and min(mood(fort.world, mother), mood(fort.world, father)) >= 0
        and len(fort.dwarves) < fort.raws.tuning.most_settlers
    )


@every(DAY)
def give_birth(fort: Fort) -> None:
    now = fort.world.now
    for couple in fort.colony.society.couples:
        mother, father = _mother_and_father(fort, couple)
        if 0 < couple.due <= now and (dwarf := fort.dwarves.get(mother.id)):
            ties = (*mother.ties.items(), *father.ties.items())
            elders = dict.fromkeys(number for number, tie in ties if tie.relation == CHILD)
            family = [(father, PARENT), (mother, PARENT), *((fort.people[one], SIBLING) for one in elders)]
            baby = new_dwarf(fort, dwarf.cell, [], Origin(born=now, family=family, cause=couple.cause))
            fort.people[baby.id].arrival = post(fort, Born(baby, dwarf, father, cause=couple.cause))
            couple.due, couple.cause = 0, mother.ties[father.id].cause if father.id in mother.ties else None
            mind_child(fort, baby)
