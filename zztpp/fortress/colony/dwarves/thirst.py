"""The need to drink."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries.tastes import choose_food, savour
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures.nourishment import THIRST, feels, verdict_on
from zztpp.fortress.site.entities import Creature, Item, Thought
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.map.pathfinding import WATERSIDE
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .needs import meets, satisfy
from .troubles import GRACE_DAYS, trouble

CUPS = ("chalice", "goblet")
ONLY_WATER = thought_kind("only water", "had only water to drink", -12, "ale, from a still")
GOBLET = thought_kind("goblet", "drank from a goblet", 1)
PARCHED = thought_kind("parched", "is parched", -25, "ale or fresh water within reach")


class Drink(Job, tag="drink"):
    """With no item, it is a drink of water at its cell."""


@dataclass
class Drank(Event):
    drinker: Creature
    verdict: Thought
    goblet: Item | None

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.drinker, self.verdict
        if self.goblet:
            yield self.drinker, GOBLET(bonus=self.goblet.quality + scene.raws.items[self.goblet.kind].relish)


def fresh_waterside(fort: Fort, start: int) -> int:
    """Return the nearest cell on foot from which fresh water can be drunk, or 0."""
    return 0 if fort.salty else fort.ground.find(start, WATERSIDE)


@meets(THIRST, appeal=10)
def go_for_a_drink(fort: Fort, dwarf: Creature) -> bool:
    if drink := choose_food(fort, dwarf, THIRST):
        fort.jobs.begin(Drink(), dwarf, [drink])
    return drink is not None


@meets(THIRST, appeal=0)
def go_to_the_waterside(fort: Fort, dwarf: Creature) -> bool:
    if waterside := fresh_waterside(fort, dwarf.cell):
        fort.jobs.begin(Drink(cell=waterside), dwarf)
    return bool(waterside)


@job_kind(Drink, "drinking", (fetch, go_there, work(30)), restful=True)
def drink(fort: Fort, drinker: Creature, job: Drink) -> None:
    drinks = use_up(fort, job)
    quench(fort, drinker, verdict_on(fort.raws, drinks[0]) if drinks else ONLY_WATER())
    if drinks:
        savour(fort, drinker, drinks[0])


def quench(fort: Fort, drinker: Creature, verdict: Thought) -> None:
    """Meet a dwarf's thirst. It drinks from the fortress's newest chalice or goblet, if there is one."""
    goblets = next(filter(None, (fort.stock[kind] for kind in CUPS)), None)
    satisfy(fort, drinker, THIRST)
    post(fort, Drank(drinker, verdict, goblets[max(goblets)] if goblets else None))


@trouble(order=1, urgent=True)
def parched(fort: Fort, dwarf: Creature) -> Thought | None:
    return PARCHED() if feels(fort.world, dwarf, THIRST, GRACE_DAYS) else None
