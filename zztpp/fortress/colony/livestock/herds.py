"""The fortress's tame animals: who they are, and how one joins."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import Husbandry
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Creature

from .records import Animal

LARGEST_HERD = 40


def husbandry(fort: Fort, species: str) -> Husbandry:
    facts = fort.raws.creatures[species].tame
    assert facts
    return facts


def tame_species(fort: Fort) -> list[str]:
    return [name for name, species in fort.raws.creatures.items() if species.tame]


def animals(fort: Fort) -> list[Creature]:
    """List the livestock and the dogs."""
    species = fort.raws.creatures
    return [one for one in fort.creatures.sides["tame"].values() if species[one.species].tame]


def herd(fort: Fort) -> list[Creature]:
    """List the livestock, which is every tame animal but the dogs."""
    return [animal for animal in animals(fort) if not husbandry(fort, animal.species).guards]


def dogs(fort: Fort) -> list[Creature]:
    return [animal for animal in animals(fort) if husbandry(fort, animal.species).guards]


def record_of(fort: Fort, animal: Creature) -> Animal:
    """Return an animal's record. One that was found in a ruin has none yet, and is given one."""
    return fort.colony.livestock.animals.setdefault(animal.id, Animal())


def new_animal(fort: Fort, species: str, cell: int, grown: int = 0) -> Creature:
    """Add a tame animal. `grown` is the moment at which a young one will be full-grown."""
    animal = fort.creatures.spawn(species, "tame", cell)
    gave = dict.fromkeys(husbandry(fort, species).gives, max(grown, fort.world.now))
    fort.colony.livestock.animals[animal.id] = Animal(grown, gave=gave)
    return animal


def animals_by_species(fort: Fort) -> dict[str, list[Creature]]:
    """Group the animals, the oldest of each species first."""
    groups: dict[str, list[Creature]] = {}
    for animal in animals(fort):
        groups.setdefault(animal.species, []).append(animal)
    return groups


def is_grown(fort: Fort, animal: Creature) -> bool:
    record = fort.colony.livestock.animals.get(animal.id)
    return not record or record.grown <= fort.world.now


def limit_of(fort: Fort, species: str) -> int:
    """Return how many full-grown animals of a species are kept."""
    return fort.colony.livestock.limits.get(species, fort.raws.tuning.industries.usual_herd)


def set_limit(fort: Fort, species: str, count: int) -> None:
    if not 0 <= count <= LARGEST_HERD:
        raise Refused(f"A herd is of 0 to {LARGEST_HERD}.")
    fort.colony.livestock.limits[species] = count
