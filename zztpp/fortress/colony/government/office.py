"""Who the mayor is."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import Person


def mayor_of(fort: Fort) -> Creature | None:
    """Return the mayor. There is none before the first election, or just after one has died or left."""
    return fort.dwarves.get(fort.colony.government.mayor)


def is_mayor(fort: Fort, dwarf: Creature | Person) -> bool:
    return dwarf.id == fort.colony.government.mayor and dwarf.id in fort.dwarves
