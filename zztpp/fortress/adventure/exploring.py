"""Choosing where an adventurer who explores goes next."""

from __future__ import annotations

from zztpp.fortress.problems import Refused
from zztpp.fortress.site.map.terrain import LOCKED_DOOR, OUTSIDE

from .combat.walking import is_known, peril_at, way_to
from .lives import reading
from .places import is_town
from .quest import Adventure


def way_onward(adventure: Adventure) -> list[int]:
    """Return the steps to the nearest relic that is seen but unread, or to the edge of what is known indoors.

    With neither in safe reach, the way leads to a trap that there is ground beyond.
    """
    place, ground, seen = adventure.here, adventure.here.ground, adventure.journey.seen
    if is_town(adventure.world, place.site):
        raise Refused("You know your way about a town. O walks to a shop.")
    relics = (relic.cell for relic in reading.unread(adventure) if relic.cell in seen)
    reading_spots = {spot for cell in relics for spot in reading.cells_around(adventure, cell)}
    safe = set()

    def is_worth_a_visit(cell: int) -> bool:
        if peril_at(place, cell):
            return False
        safe.add(cell)
        indoors = (there for there in ground.neighbours(cell) if not ground.marks[there] & OUTSIDE)
        return cell in reading_spots or not all(is_known(adventure, there) for there in indoors)

    def bars_the_way(cell: int) -> bool:
        """A trap is in the way only if it, or a run of traps, leads to ground that nothing else does."""
        perils = [cell] if peril_at(place, cell) else []
        for peril in perils:
            for there in set(ground.neighbours(peril)) - safe - {adventure.hero.cell, *perils}:
                if not peril_at(place, there):
                    return True
                perils.append(there)
        return False

    if steps := way_to(adventure, is_worth_a_visit) or way_to(adventure, bars_the_way):
        return steps
    if any(ground.elements[cell] == LOCKED_DOOR for cell in seen):
        raise Refused("There is only a locked door left. Beside it, or beside its lever, press P.")
    raise Refused("You have explored all that you can walk to.")
