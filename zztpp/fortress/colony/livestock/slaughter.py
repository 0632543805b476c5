"""Slaughtering livestock, and the carcasses that it and hunting give."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import PostedJob
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.work.steps import work
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Cause

from .herds import animals_by_species, husbandry, is_grown, limit_of

GAME = "game"
MOST_CARCASSES, BESIDE = 6, 2


class AnimalJob(PostedJob, kw_only=True):
    animal: int


class Slaughter(AnimalJob, tag="slaughter", kw_only=True):
    pass


def catch(fort: Fort, worker: Creature, job: AnimalJob) -> bool:
    """The step of going to an animal, which then stands still."""
    animal = fort.creatures.sides["tame"].get(job.animal)
    if animal and (job.progress or fort.ground.distance(worker.cell, animal.cell) <= BESIDE):
        return True
    if not animal or not fort.creatures.stride(worker, animal.cell):
        fort.jobs.end(job)
    return False


def can_butcher(fort: Fort) -> bool:
    """Tell whether a workshop stands that takes carcasses."""
    recipes = fort.raws.recipes.values()
    return any("carcass" in recipe.takes and fort.buildings.built(recipe.workshop) for recipe in recipes)


def butcher_where_it_fell(
    fort: Fort, animal: Creature, flesh: str, died_of: str, cause: Cause | None
) -> None:
    """Kill an animal, and leave carcasses in place of its corpse: more of them if it is large."""
    raws = fort.raws
    kill(fort, animal, died_of, cause)
    corpse = fort.items.get(max(fort.items.free["corpse"], default=0))
    if corpse and corpse.species == animal.species and "carcass" in raws.items and flesh in raws.materials:
        cell, size = corpse.cell, raws.creatures[animal.species].size
        fort.items.destroy(corpse)
        for _ in range(min(1 + size // raws.tuning.industries.kilograms_a_carcass, MOST_CARCASSES)):
            fort.stock.produce("carcass", flesh, cell)


def _spare_ones(fort: Fort, species: str) -> list[Creature]:
    """List the grown animals of a species that are not yet to be slaughtered, the oldest first."""
    doomed = {job.animal for job in fort.jobs.of_kind(Slaughter)}
    kept = animals_by_species(fort).get(species, [])
    return [animal for animal in kept if is_grown(fort, animal) and animal.id not in doomed]


def slaughter_one(fort: Fort, species: str) -> None:
    if not husbandry(fort, species).flesh:
        raise Refused(f"Nobody will slaughter {fort.raws.plural(species)}.")
    if not can_butcher(fort):
        raise Refused("Build a butcher first.")
    if not (spare := _spare_ones(fort, species)):
        raise Refused(f"There is no full-grown {species} left to slaughter.")
    fort.jobs.add(Slaughter(cell=spare[0].cell, animal=spare[0].id))


@every(DAY)
def thin_the_herds(fort: Fort) -> None:
    """Whatever is full-grown beyond the number to keep goes to the butcher."""
    for job in fort.jobs.of_kind(Slaughter):
        if job.animal not in fort.creatures:
            fort.jobs.end(job)
    for species in animals_by_species(fort):
        is_surplus = husbandry(fort, species).flesh and len(_spare_ones(fort, species)) > limit_of(
            fort, species
        )
        if is_surplus and can_butcher(fort):
            slaughter_one(fort, species)


@job_kind(Slaughter, "slaughtering", (catch, work(60)), labour="butchery", urgency=Urgency.FARMING)
def slaughter(fort: Fort, butcher: Creature, job: Slaughter) -> None:
    animal = fort.creatures[job.animal]
    butcher_where_it_fell(fort, animal, husbandry(fort, animal.species).flesh, "the butcher's knife", None)
