"""The orders that mark a room out, and take the marking away."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.table import marking_of
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, capital
from zztpp.fortress.site.map.terrain import HIDDEN, TERRAIN, WALKABLE

from .owners import free_beds, take_room
from .records import HOSPITAL, JAIL, Room

LARGEST_ROOM = 400
PUBLIC_BEDS = (HOSPITAL, JAIL)
"""Nobody owns a bed in a room of these kinds."""


def objection(fort: Fort, cell: int) -> str:
    """Say why a cell cannot be part of a new room, if it cannot. One that is marked to be dug can."""
    ground, mark = fort.ground, fort.jobs.marked.get(cell)
    if other := fort.rooms.at.get(cell):
        return f"it is part of {a(other.kind)}"
    if mark and marking_of(mark).leaves_floor:
        return ""
    if ground.marks[cell] & HIDDEN:
        return "it has not been dug out"
    element = ground.elements[cell]
    return "" if WALKABLE[element] else f"the {TERRAIN[element].name} is in the way"


def wrong_shape(fort: Fort, cells: Sequence[int]) -> str:
    """Say why these cells cannot make one room, whatever is on them."""
    if not 0 < len(cells) <= LARGEST_ROOM:
        return f"a room covers 1 to {LARGEST_ROOM} tiles"
    return "a room lies on one level" if len({cell // fort.ground.up for cell in cells}) > 1 else ""


def mark_room(fort: Fort, kind: str, cells: Sequence[int]) -> Room:
    """Make a room of those of the cells that can be part of one."""
    if why := wrong_shape(fort, cells):
        raise Refused(f"{capital(why)}.")
    if not (floor := [cell for cell in cells if not objection(fort, cell)]):
        raise Refused(f"{capital(a(kind))} cannot go there: {objection(fort, cells[0])}.")
    room = fort.rooms.add(Room(fort.ids.new(), kind, floor))
    if kind in PUBLIC_BEDS:
        free_beds(fort, room)
    return room


def marked_room(fort: Fort, cell: int) -> Room:
    """Return the room at a cell that an order names."""
    if not (room := fort.rooms.at.get(cell)):
        raise Refused("There is no room there.")
    return room


def remove_room(fort: Fort, room: Room) -> None:
    """Its furniture stays where it is."""
    if room.owner:
        take_room(fort, room)
    fort.rooms.discard(room)
