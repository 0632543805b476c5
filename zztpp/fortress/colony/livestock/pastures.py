"""Pastures, and what livestock does in them: it breeds, and gives milk, wool and eggs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.work.steps import work
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.buildings.behaviours import described, drawn
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.terrain import GRASS, MUD, OUTSIDE, SHRUB
from zztpp.fortress.site.scene import Scene

from .fences import is_fenced
from .herds import animals_by_species, herd, husbandry, is_grown, limit_of, new_animal, record_of
from .slaughter import AnimalJob, can_butcher, catch

PASTURE = BUILDINGS.declare("pasture", is_area=True, is_zone=True)
NO_PASTURE = "no pasture"
LONGEST_REST, SPARE_PRODUCE = 120, 10
"""Turns between an animal's walks. Nothing is collected beyond this much and one for each dwarf."""


class Tend(AnimalJob, tag="tend", kw_only=True):
    product: str


@dataclass
class AnimalsBorn(Event):
    topic, weight = "work", ROUTINE
    mother: Creature
    count: int
    is_first: bool

    def announcement(self, scene: Scene) -> Announcement:
        tame = scene.raws.creatures[self.mother.species].tame
        young = f"{self.count} {tame.young}" if tame and self.count > 1 else "young"
        text = f"{a(self.mother.species)} has had {young}."
        return Announcement(text, self.mother.cell, "news" if self.is_first else "detail")


def _grass_in(fort: Fort, pasture: Building) -> int:
    ground = fort.ground
    return sum(
        ground.elements[cell] in (GRASS, SHRUB) or bool(ground.marks[cell] & MUD) for cell in pasture.cells
    )


@every(DAY)
def put_out_to_pasture(fort: Fort) -> None:
    """Give each animal a place in a pasture that it can walk to, while there is room."""
    livestock, components = fort.colony.livestock, fort.ground.components
    livestock.animals = {number: one for number, one in livestock.animals.items() if number in fort.creatures}
    if not (stock := herd(fort)):
        return
    is_ours = building_kind(fort.raws, PASTURE.name) is PASTURE
    pastures = fort.buildings.built(PASTURE.name) if is_ours else []
    room = {pasture.id: len(pasture.cells) for pasture in pastures}
    grass = {pasture.id: _grass_in(fort, pasture) for pasture in pastures}
    for animal in stock:
        facts, record = husbandry(fort, animal.species), record_of(fort, animal)
        tiles, grazed = facts.tiles, facts.tiles * facts.grazes
        fits = (
            pasture.id
            for pasture in sorted(pastures, key=lambda pasture: pasture.id != record.pasture)
            if room[pasture.id] >= tiles
            and grass[pasture.id] >= grazed
            and components[pasture.cell] == components[animal.cell]
        )
        record.pasture, animal.tactic = next(fits, 0), graze.name
        if record.pasture:
            room[record.pasture] -= tiles
            grass[record.pasture] -= grazed


@tactic("graze", "grazing")
def graze(scene: Scene, animal: Creature) -> bool:
    """Amble about the pasture, or with none about the meeting place. One that is attacked runs."""
    if not isinstance(scene, Fort) or scene.creatures.get(animal.attacker):
        return False
    creatures, dice = scene.creatures, scene.dice
    if scene.world.now < animal.thinks_at:
        if animal.path:
            creatures.carry_on_walking(animal)
    elif animal.aim in (0, animal.cell) or not creatures.stride(animal, animal.aim):
        pasture = scene.buildings.get(record_of(scene, animal).pasture)
        is_astray = scene.ground.distance(animal.cell, scene.home) > ai.LEASH
        animal.aim = dice.pick(pasture.cells) if pasture else scene.home * is_astray
        ai.stroll(scene, animal)
        creatures.wait(animal, dice.between(LONGEST_REST // 4, LONGEST_REST))
    return True


def why_not_thriving(fort: Fort, animal: Creature) -> str:
    """Say why an animal neither breeds nor gives anything, if it does not. A dog needs no pasture."""
    facts, record = husbandry(fort, animal.species), fort.colony.livestock.animals.get(animal.id)
    if not is_grown(fort, animal):
        return "young"
    if facts.guards:
        return ""
    if not (pasture := record and fort.buildings.get(record.pasture)):
        return NO_PASTURE
    is_frozen = facts.grazes and fort.ground.freezing and fort.ground.marks[pasture.cell] & OUTSIDE
    return "the grass is frozen" if is_frozen else ""


@every(DAY)
def breed(fort: Fort) -> None:
    """Each pair that thrives brings the next litter a day nearer. With no butcher, a full herd stops."""
    breeding = fort.colony.livestock.breeding
    for species, kept in animals_by_species(fort).items():
        facts, limit = husbandry(fort, species), limit_of(fort, species)
        parents = [animal for animal in kept if not why_not_thriving(fort, animal)]
        room = limit * (2 if facts.flesh and can_butcher(fort) else 1) - len(kept)
        if len(parents) < 2 or room <= 0:
            continue
        breeding[species] = breeding.get(species, 0) + len(parents) // 2
        if breeding[species] >= facts.breeding_days:
            breeding[species], mother, count = 0, fort.dice.pick(parents), min(facts.litter, room)
            grown = fort.world.now + fort.raws.tuning.industries.growing_up_days * DAY
            for _ in range(count):
                new_animal(fort, species, mother.cell, grown)
            came = fort.colony.livestock.came.pop(species, None)
            post(fort, AnimalsBorn(mother, count, came is not None, cause=came))


@every(DAY)
def call_herders(fort: Fort) -> None:
    busy = set()
    for job in fort.jobs.of_kind(Tend):
        if job.worker or job.animal in fort.creatures:
            busy.add(job.animal)
        else:
            fort.jobs.end(job)
    for animal in herd(fort):
        if animal.id in busy or why_not_thriving(fort, animal):
            continue
        for product, days in husbandry(fort, animal.species).gives.items():
            is_due = record_of(fort, animal).gave.get(product, 0) + days * DAY <= fort.world.now
            if is_due and len(fort.stock[product.rpartition(" ")[2]]) < SPARE_PRODUCE + len(fort.dwarves):
                fort.jobs.add(Tend(cell=animal.cell, animal=animal.id, product=product))


@job_kind(
    Tend,
    "tending livestock",
    (catch, work(100)),
    labour="herding",
    urgency=Urgency.FARMING,
    title=lambda fort, job: f"collecting {job.product}",
)
def tend(fort: Fort, herder: Creature, job: Tend) -> None:
    material, _, kind = job.product.rpartition(" ")
    record_of(fort, fort.creatures[job.animal]).gave[job.product] = fort.world.now
    fort.stock.produce(kind, material, herder.cell)


@drawn(PASTURE.id)
def draw_pasture(scene: Scene, pasture: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x0A


@described(PASTURE.id)
def describe_pasture(scene: Scene, pasture: Building) -> str:
    if not isinstance(scene, Fort):
        return "pasture"
    count = sum(record.pasture == pasture.id for record in scene.colony.livestock.animals.values())
    is_open = scene.ground.marks[pasture.cell] & OUTSIDE and not is_fenced(scene, pasture.cell)
    return f"pasture ({counted(count, 'animal')}{', not fenced' if is_open else ''})"


@standing_alert
def livestock_without_pasture(fort: Fort) -> Iterator[Alert]:
    if strays := [animal for animal in herd(fort) if why_not_thriving(fort, animal) == NO_PASTURE]:
        advice = "Livestock breeds and yields only in a pasture with room. Mark one out on grass with B."
        yield Alert(f"{len(strays)} without pasture", strays[0].cell, Severity.NOTICE, advice)
