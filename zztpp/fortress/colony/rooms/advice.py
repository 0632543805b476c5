"""What would make a room usable, or better."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import a, counted, listed
from zztpp.fortress.site.map.terrain import OUTSIDE, WALKABLE

from .dressing import ENGRAVING, SMOOTHING
from .records import Room
from .worth import GRADES, LEAST_WORTH, ROYAL, furniture, grade, lacking, scale_of, surfaces, worth


def why_unused(fort: Fort, room: Room) -> str:
    """Say what keeps a room from being used, if anything does."""
    ground = fort.ground
    if not any(WALKABLE[ground.elements[cell]] for cell in room.cells):
        return "waits to be dug"
    if missing := lacking(fort, room):
        return f"needs {listed([a(kind) for kind in missing])}"
    home = ground.components[fort.home]
    return "" if any(ground.components[cell] == home for cell in room.cells) else "nobody can get there"


def next_grade(fort: Fort, room: Room) -> str:
    """Say how far a room is from its next grade, as in "12 more for fine"."""
    if (reached := grade(fort, room)) == ROYAL:
        return ""
    shortfall = LEAST_WORTH[reached + 1] * scale_of(fort, room) - worth(fort, room)
    return f"{shortfall} more for {GRADES[reached + 1]}"


def improvements(fort: Fort, room: Room) -> Iterator[str]:
    """Yield what would raise a room's worth, with what also makes it better at its job first."""
    for kind in fort.raws.rooms[room.kind].wants:
        if not furniture(fort, room, kind):
            yield a(kind)
    if any(fort.ground.marks[cell] & OUTSIDE for cell in room.cells):
        yield "a roof"
    for verb, marking in (("smoothing", SMOOTHING), ("engraving", ENGRAVING)):
        assert marking.cosmetic_objection
        if count := sum(not marking.cosmetic_objection(fort, cell) for cell in surfaces(fort, room)):
            yield f"{verb} {counted(count, 'tile')}"
    if "statue" in fort.raws.buildings and not all(cell in fort.buildings.at for cell in room.cells):
        yield "a statue"
    yield "finer furniture"
