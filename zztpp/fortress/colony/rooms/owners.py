"""Who owns each bedroom, and how one is given and taken away."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Building, Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import BEDROOM, MOST_BEDS, Room
from .worth import furniture, in_words, worth

LOST_A_ROOM = thought_kind("lost a room", "was turned out of {}", -20, "another room")
GIVEN_A_ROOM = thought_kind("given a room", "was given {}", 8)


@dataclass
class RoomGiven(Event):
    owner: Creature
    room: Room
    name: str
    """As in "a fine bedroom"."""

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.owner)} has moved into {self.name}."
        return Announcement(text, self.room.middle, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.owner, GIVEN_A_ROOM(self.name)


@dataclass
class RoomLost(Event):
    loser: Creature
    room: Room
    name: str
    taker: Creature | None
    """Who has it now, if anyone."""

    def announcement(self, scene: Scene) -> Announcement:
        why = f", to make way for {scene.name_of(self.taker)}" if self.taker else ""
        text = f"{scene.name_of(self.loser)} has been turned out of {self.name}{why}."
        return Announcement(text, self.room.middle)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.loser, LOST_A_ROOM(self.name)


def own_room(fort: Fort, dwarf: Creature | Person) -> Room | None:
    return fort.rooms.of_owner.get(dwarf.id)


def owner_of(fort: Fort, room: Room) -> Creature | None:
    """The room of one who has died or left is nobody's."""
    return fort.dwarves.get(room.owner)


def is_dormitory(fort: Fort, room: Room) -> bool:
    """Beds that are only planned count too."""
    buildings = filter(None, map(fort.buildings.at.get, room.cells))
    return room.kind == BEDROOM and sum(building.kind == "bed" for building in buildings) > MOST_BEDS


def is_private(fort: Fort, room: Room) -> bool:
    """Tell whether a bedroom has a bed, and is no dormitory."""
    return not is_dormitory(fort, room) and bool(furniture(fort, room, "bed"))


def private_bedrooms(fort: Fort) -> list[Room]:
    """List the bedrooms that can have an owner, owned or not, the best first."""
    rooms = [room for room in fort.rooms.of_kind(BEDROOM) if is_private(fort, room)]
    return sorted(rooms, key=lambda room: -worth(fort, room))


def give_room(fort: Fort, room: Room, dwarf: Creature, cause: Cause | None = None) -> None:
    """Make a bedroom a dwarf's own. Its last owner is turned out, and the dwarf's last room is freed."""
    if room.kind != BEDROOM:
        raise Refused(f"Only a bedroom has an owner, and that is {in_words(fort, room)}.")
    if is_dormitory(fort, room):
        raise Refused(f"A room with more than {MOST_BEDS} beds is a dormitory, and has no owner.")
    if room.owner == dwarf.id:
        return
    take_room(fort, room, cause, taker=dwarf)
    if last_room := own_room(fort, dwarf):
        _vacate(fort, last_room)
    fort.rooms.set_owner(room, dwarf.id)
    if beds := furniture(fort, room, "bed"):
        give_bed(fort, beds[0], dwarf)
    post(fort, RoomGiven(dwarf, room, in_words(fort, room), cause=cause))


def take_room(fort: Fort, room: Room, cause: Cause | None = None, taker: Creature | None = None) -> None:
    """Turn a room's owner out, if it has one."""
    loser = owner_of(fort, room)
    _vacate(fort, room)
    if loser:
        post(fort, RoomLost(loser, room, in_words(fort, room), taker, cause=cause))


def give_bed(fort: Fort, bed: Building, dwarf: Creature) -> None:
    if last_bed := fort.buildings.get(settler(dwarf).bed):
        last_bed.owner = 0
    bed.owner, settler(dwarf).bed = dwarf.id, bed.id


def free_beds(fort: Fort, room: Room) -> None:
    for bed in furniture(fort, room, "bed"):
        if sleeper := fort.dwarves.get(bed.owner):
            settler(sleeper).bed = 0
        bed.owner = 0


def _vacate(fort: Fort, room: Room) -> None:
    fort.rooms.set_owner(room, 0)
    free_beds(fort, room)
