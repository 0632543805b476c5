"""The need to eat."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries.tastes import choose_food, savour
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.rooms.benefits import choose_table, joy_of_dining
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures.nourishment import HUNGER, feels, verdict_on
from zztpp.fortress.site.entities import Building, Creature, Item, Thought, settler
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .admiring import admire
from .needs import meets, satisfy
from .troubles import GRACE_DAYS, trouble

FAVOURITE_FOOD = thought_kind("favourite food", "had some {}, a favourite", 8)
DINED = thought_kind("dined", "dined at a table", 2)
STARVING = thought_kind("starving", "is starving", -25, "food within reach")


class Eat(Job, tag="eat", kw_only=True):
    table: int = 0

    def subjects(self) -> tuple[int, ...]:
        return (self.table,) if self.table else ()


@dataclass
class Ate(Event):
    eater: Creature
    food: Item
    table: Building | None
    surroundings: int = 0
    """What the room adds to the pleasure of a table."""

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.eater, verdict_on(scene.raws, self.food)
        if self.food.material == settler(self.eater).liking:
            yield self.eater, FAVOURITE_FOOD(self.food.material)
        if self.table:
            yield self.eater, DINED(bonus=self.surroundings)
            yield from admire(self.eater, self.table)


@meets(HUNGER)
def go_for_food(fort: Fort, dwarf: Creature) -> bool:
    if not (food := choose_food(fort, dwarf, HUNGER)):
        return False
    if table := choose_table(fort, dwarf, food.cell):
        fort.jobs.begin(Eat(cell=table.cell, table=table.id), dwarf, [food])
    else:
        fort.jobs.begin(Eat(), dwarf, [food])
    return True


@job_kind(Eat, "eating", (fetch, go_there, work(60)), restful=True)
def eat(fort: Fort, eater: Creature, job: Eat) -> None:
    satisfy(fort, eater, HUNGER)
    food = use_up(fort, job)[0]
    post(fort, Ate(eater, food, fort.buildings.get(job.table), joy_of_dining(fort, eater)))
    savour(fort, eater, food)


@trouble(order=2, urgent=True)
def starving(fort: Fort, dwarf: Creature) -> Thought | None:
    return STARVING() if feels(fort.world, dwarf, HUNGER, GRACE_DAYS) else None
