"""How a fortress comes by animals: migrants bring them, and caravans sell them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.dwarves.population import Joined
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import ROUTINE, Cause
from zztpp.fortress.site.scene import Scene

from .herds import animals_by_species, husbandry, limit_of, new_animal, tame_species

PAIR = 2


@dataclass
class AnimalsBrought(Event):
    topic, weight = "work", ROUTINE
    owner: Creature
    species: str

    def announcement(self, scene: Scene) -> Announcement:
        tame = scene.raws.creatures[self.species].tame
        text = f"{scene.name_of(self.owner)} has brought a pair of {scene.raws.plural(self.species)}."
        advice = "A kennel posts one on guard." if tame and tame.guards else "They need a pasture."
        return Announcement(text, self.owner.cell, advice=advice)


@reacts(Joined, on=Fort)
def bring_animals_along(fort: Fort, event: Joined) -> None:
    """The first migrant brings dogs. A later one may bring some other species that the fortress lacks."""
    livestock, kept = fort.colony.livestock, animals_by_species(fort)
    if not event.home or fort.world.now < livestock.next_brought:
        return
    lacking = [name for name in tame_species(fort) if name not in kept and limit_of(fort, name)]
    guards = [name for name in lacking if husbandry(fort, name).guards]
    tuning = fort.raws.tuning.industries
    if guards or (lacking and fort.dice.chance(tuning.migrants_with_animals / 100)):
        species = fort.dice.pick(guards or lacking)
        for _ in range(PAIR):
            new_animal(fort, species, event.dwarf.cell)
        livestock.next_brought = fort.world.now + MONTH
        if told := post(fort, AnimalsBrought(event.dwarf, species, cause=event.cause)):
            livestock.came[species] = told


def unpack_animal(fort: Fort, merchant: Creature, item: Item, cause: Cause | None) -> bool:
    """Turn an item that has been bought into the animal that it stands for. Returns whether it was one."""
    species = fort.raws.creatures.get(item.kind)
    if not (species and species.tame):
        return False
    merchant.carried.remove(item.id)
    fort.items.destroy(item)
    new_animal(fort, item.kind, merchant.cell)
    if cause:
        fort.colony.livestock.came[item.kind] = cause
    return True


@every(DAY)
def round_up_strays(fort: Fort) -> None:
    """The animals that a dead merchant has let fall are the fortress's."""
    for species in tame_species(fort):
        for number, cell in sorted(fort.items.free[species].items()):
            if fort.ground.components[cell]:
                fort.items.destroy(fort.items[number])
                new_animal(fort, species, cell)
