"""What a room has in it, whether it can be used, and what it is worth."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import QUALITY_WORTH, Building, Creature
from zztpp.fortress.site.map.terrain import OUTSIDE, SOLID, WALKABLE

from .records import BEDROOM, MOST_BEDS, Room

GRADES = ("meagre", "modest", "decent", "fine", "grand", "royal")
MEAGRE, MODEST, DECENT, FINE, GRAND, ROYAL = range(len(GRADES))
LEAST_WORTH = (0, 30, 60, 120, 250, 500)
"""For each grade, in a room whose scale is 1."""
SMOOTH_WORTH, ENGRAVING_WORTH = 1, 6
MOST_TILES_COUNTED = 25
"""Size adds 1 for each tile under a roof, up to this many times the room's scale."""


def furniture(fort: Fort, room: Room, *kinds: str) -> list[Building]:
    """List the buildings of one tile that stand in a room: those of these kinds, if any are given."""
    standing = filter(None, map(fort.buildings.at.get, room.cells))
    return [
        building
        for building in standing
        if building.built and len(building.cells) == 1 and (not kinds or building.kind in kinds)
    ]


def lacking(fort: Fort, room: Room) -> list[str]:
    """List the kinds of building that a room must have before it is used."""
    return [kind for kind in fort.raws.rooms[room.kind].needs if not furniture(fort, room, kind)]


def rooms_of(fort: Fort, kind: str) -> list[Room]:
    """List the rooms of a kind that have what they need."""
    return [room for room in fort.rooms.of_kind(kind) if not lacking(fort, room)]


def room_at(fort: Fort, cell: int, kind: str = "") -> Room | None:
    """Return the room that a cell is in, if it has what it needs, and is of the kind if one is given."""
    room = fort.rooms.at.get(cell)
    return room if room and kind in ("", room.kind) and not lacking(fort, room) else None


def open_cells(fort: Fort, dwarf: Creature, room: Room) -> list[int]:
    """List the cells of a room that a dwarf can walk to. During the alarm none may be outdoors."""
    components, marks = fort.ground.components, fort.ground.marks
    here, forbidden = components[dwarf.cell], OUTSIDE if fort.colony.alarm else 0
    return [cell for cell in room.cells if here and components[cell] == here and not marks[cell] & forbidden]


def best_room(fort: Fort, dwarf: Creature, kind: str) -> Room | None:
    """Find the room of a kind that is worth most, of those that are in use and that a dwarf can go to."""
    rooms = [room for room in rooms_of(fort, kind) if open_cells(fort, dwarf, room)]
    return max(rooms, key=lambda room: worth(fort, room)) if len(rooms) > 1 else next(iter(rooms), None)


def surfaces(fort: Fort, room: Room) -> list[int]:
    """List a room's floor, and then the walls round it."""
    ground = fort.ground
    floor = [cell for cell in room.cells if WALKABLE[ground.elements[cell]]]
    beside = dict.fromkeys(cell + side for cell in floor for side in ground.sides)
    return floor + [cell for cell in beside if SOLID[ground.elements[cell]]]


def scale_of(fort: Fort, room: Room) -> int:
    """Return what a room's worth is divided by. A dormitory counts as a bedroom for every few beds."""
    beds = len(furniture(fort, room, "bed")) if room.kind == BEDROOM else 0
    return fort.raws.rooms[room.kind].scale * max(-(-beds // MOST_BEDS), 1)


def worth_by_source(fort: Fort, room: Room) -> dict[str, int]:
    ground, scale = fort.ground, scale_of(fort, room)
    roofed = sum(WALKABLE[ground.elements[cell]] and not ground.marks[cell] & OUTSIDE for cell in room.cells)
    finishes = list(filter(None, map(fort.finishes.get, surfaces(fort, room)))) if fort.finishes else []
    engravings = [finish for finish in finishes if finish.image]
    return {
        "size": min(roofed, MOST_TILES_COUNTED * scale),
        "furniture": sum(building.value(fort.raws) for building in furniture(fort, room)),
        "smoothing": SMOOTH_WORTH * len(finishes),
        "engravings": sum(int(ENGRAVING_WORTH * QUALITY_WORTH[finish.quality]) for finish in engravings),
    }


def worth(fort: Fort, room: Room) -> int:
    return sum(worth_by_source(fort, room).values())


def grade(fort: Fort, room: Room) -> int:
    """Return a room's grade, from MEAGRE to ROYAL. GRADES has the word for it."""
    scaled = worth(fort, room) // scale_of(fort, room)
    return sum(scaled >= least for least in LEAST_WORTH) - 1


def in_words(fort: Fort, room: Room) -> str:
    """Name a room with its grade, as in "a fine bedroom"."""
    return a(f"{GRADES[grade(fort, room)]} {room.kind}")
