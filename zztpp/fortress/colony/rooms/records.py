"""The records of rooms, and the store that finds them."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.log import Cause

BEDROOM, DINING_HALL, TAVERN, TEMPLE = "bedroom", "dining hall", "tavern", "temple"
HOSPITAL, BARRACKS, TOMB, JAIL, GUILD_HALL = "hospital", "barracks", "tomb", "jail", "guild hall"
"""The kinds that have rules, by their names in rooms.toml. A mod may lack any of them."""
MOST_BEDS = 3
"""A bedroom with more is a dormitory, which nobody takes for their own."""


class Room(Struct, omit_defaults=True):
    id: int
    kind: str
    cells: list[int]
    """Its floor, some of which may not have been dug yet."""
    owner: int = 0
    """Only a bedroom has one."""
    grade_told: int = -1
    """The best grade that it has been announced to have, as an index of GRADES."""

    @property
    def middle(self) -> int:
        return self.cells[len(self.cells) // 2]


class Sentence(Struct):
    """A dwarf's time in jail."""

    until: int
    cause: Cause | None = None


class Feast(Struct):
    hall: int
    """The id of the room."""
    ends: int
    occasion: str
    cause: Cause | None = None
    guests: list[int] = []
    is_over: bool = False


class Rooms(dict[int, Room]):
    """Every room, by id. Read it as a dict, and change it only through its methods."""

    def __init__(self, stored: list[Room]) -> None:
        super().__init__()
        self._stored = stored
        self._by_kind: dict[str, list[Room]] = {}
        self.at: dict[int, Room] = {}
        """The room that each cell is in, if it is in one."""
        self.of_owner: dict[int, Room] = {}
        for room in stored:
            self._index(room)

    def _index(self, room: Room) -> None:
        self[room.id] = room
        self._by_kind.setdefault(room.kind, []).append(room)
        self.at |= dict.fromkeys(room.cells, room)
        if room.owner:
            self.of_owner[room.owner] = room

    def add(self, room: Room) -> Room:
        self._stored.append(room)
        self._index(room)
        return room

    def discard(self, room: Room) -> None:
        self.set_owner(room, 0)
        self._stored.remove(room)
        self._by_kind[room.kind].remove(room)
        del self[room.id]
        for cell in room.cells:
            del self.at[cell]

    def set_owner(self, room: Room, owner: int) -> None:
        """The new owner must have no other room. With 0, it is nobody's."""
        self.of_owner.pop(room.owner, None)
        room.owner = owner
        if owner:
            self.of_owner[owner] = room

    def of_kind(self, kind: str) -> list[Room]:
        """List those that are marked out, furnished or not. `worth.rooms_of` lists those that are in use."""
        return self._by_kind.get(kind, [])
