"""The fortress's tame animals: who they are, and how one joins."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import Husbandry
from zztpp.fortress.site.entities import Creature

from .records import Animal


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
