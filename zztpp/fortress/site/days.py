"""What a day does to a site: weather, healing, fire and decay."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH, SEASON, WARMTH, YEAR
from zztpp.fortress.prose import a

from .buildings.demolition import demolish
from .creatures import healing
from .creatures.lifecycle import die_of_wounds
from .entities import Creature, Item
from .events import Announcement, Event, post
from .log import ROUTINE
from .map.terrain import MAGMA, OPEN
from .scene import Scene

MAGGOT_CHANCE, MAGGOT_DAYS = 0.01, 20
"""The chance is for each day of a corpse's second month."""


@dataclass
class MaggotBred(Event):
    topic, quiet_days = "threat", YEAR // DAY
    maggot: Creature
    corpse: Item

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{a(self.maggot.species)} has crawled out of the unburied {self.corpse.label}."
        return Announcement(text, self.corpse.cell, weight=ROUTINE)

    def together(self, scene: Scene) -> str:
        return "{count} maggots have crawled out of the unburied dead."


def pass_a_day(scene: Scene, is_resting: Callable[[Creature], bool]) -> None:
    update_weather(scene)
    scene.ground.dry_puddles()
    _heal_wounds(scene, is_resting)
    _burn_buildings(scene)
    _rot_remains(scene)


def temperature(scene: Scene) -> int:
    return scene.world.land.at("temperature", scene.plot.square) + WARMTH[scene.world.now % YEAR // MONTH]


def update_weather(scene: Scene) -> None:
    """Freeze or thaw the water outdoors. What lay on the ice sinks in a thaw."""
    ground, was_freezing = scene.ground, scene.ground.freezing
    ground.set_freezing(temperature(scene) < 0)
    if was_freezing and not ground.freezing:
        over_water = [
            item for item in scene.items.values() if item.cell and ground.elements[item.cell] == OPEN
        ]
        for item in over_water:
            scene.items.put(item, item.cell)


def _heal_wounds(scene: Scene, is_resting: Callable[[Creature], bool]) -> None:
    for creature in list(scene.creatures.values()):
        if creature.pain or creature.infection or any(part.open for part in creature.parts):
            if died_of := healing.pass_a_day(creature, scene.raws.tuning, scene.dice, is_resting(creature)):
                die_of_wounds(scene, creature, died_of)
            else:
                scene.creatures.update_pace(creature)
        elif not creature.bleeding:
            creature.attacker = 0


def _burn_buildings(scene: Scene) -> None:
    in_magma = [
        building for building in scene.buildings.values() if scene.ground.fluid[building.cell] & MAGMA
    ]
    for building in in_magma:
        if not all(scene.raws.all_materials[piece.material].fireproof for piece in building.pieces):
            demolish(scene, building)


def _rot_remains(scene: Scene) -> None:
    """Remains that nobody mourns are gone after a season. Until then a corpse may breed maggots."""
    items, now = scene.items, scene.world.now
    corpses, fleshless = items.free["corpse"], scene.raws.in_role("maggot", "slime")
    for remains in [items[number] for number in sorted([*corpses, *items.free["limb"]])]:
        age = now - remains.made
        is_flesh = remains.id in corpses and remains.species not in fleshless
        may_breed = is_flesh and MONTH < age < 2 * MONTH and scene.ground.components[remains.cell]
        if age > SEASON and not remains.mourned:
            items.destroy(remains)
        elif may_breed and scene.dice.chance(MAGGOT_CHANCE):
            species = scene.dice.pick(scene.raws.in_role("maggot"))
            maggot = scene.creatures.spawn(species, "foe", remains.cell, leaves=now + MAGGOT_DAYS * DAY)
            maggot.arrival = post(scene, MaggotBred(maggot, remains))
